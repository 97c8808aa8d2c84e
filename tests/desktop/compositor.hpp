#pragma once

#include <optional>

#include "desktop/desktop.hpp"

namespace snake::desktop {

/// Weston at scale 2, in a window of the desktop's X server, which passes keys and clicks on to it.
/// Wayland tells nobody about another program's window, so it is found in the picture.
class Compositor {
public:
    static constexpr int scale = 2;
    static constexpr Size screen{1000, 800};  ///< In points.
    static constexpr const char* socket = "wayland-test";

    explicit Compositor(const Desktop& desktop);

    /// The pixels that the only window covers, within Weston's own. Empty if there is none.
    std::optional<Area> find_window() const;

    void wait_until_empty() const;

private:
    /// The first run of pixels that are not background, along a strip one pixel thick.
    std::optional<Area> covered_part(Area strip) const;

    _XDisplay* display_;
    TempFolder folder_;
    Process weston_;
    unsigned long output_ = 0;
};

}  // namespace snake::desktop
