#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "desktop/app_window.hpp"
#include "desktop/wait.hpp"

namespace snake::desktop {

struct Picture {
    Size size;                          ///< In pixels.
    std::vector<std::uint32_t> pixels;  ///< 0xRRGGBB in the low bytes, row by row.

    bool operator==(const Picture&) const = default;

    /// Whether there are more colours than an empty window has.
    bool has_content() const;
};

/// Sees what the screen shows of a window, cheaply enough to follow every frame.
class Camera {
public:
    explicit Camera(AppWindow& window);
    ~Camera();
    Camera(const Camera&) = delete;
    Camera& operator=(const Camera&) = delete;

    /// Empty while the window is hidden or partly off the screen.
    Picture shoot();

    /// Waits until anything has been drawn since the last call. False if `deadline` comes first.
    bool wait_for_drawing(Clock::time_point deadline);

    Picture wait_for_content();

    /// Waits until the picture has not changed for `span`.
    Picture wait_until_still(Clock::duration span);

private:
    struct Film;

    AppWindow& window_;
    std::unique_ptr<Film> film_;
    unsigned long damage_ = 0;
    int first_damage_event_ = 0;
};

}  // namespace snake::desktop
