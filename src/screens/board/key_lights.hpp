#pragma once

#include <array>
#include <optional>

#include "match/time.hpp"
#include "ui/hud/hud.hpp"
#include "ui/input.hpp"

namespace snake::screens {

/// Which ways the player is steering, for a display of the keys.
class KeyLights {
public:
    /// So long that a tap or a click is seen.
    static constexpr Duration least_time = std::chrono::milliseconds(100);

    void press(Direction direction, const ui::Input& input, Time now);

    /// Ignores all but the release of a key or button that holds a light on.
    void release(const ui::Input& input);

    ui::LitKeys lit(Time now) const;
    bool animating(Time now) const;

private:
    struct Light {
        std::optional<ui::Key> key;
        std::optional<ui::PadButton> button;
        Time until;
    };

    std::array<Light, ui::LitKeys{}.size()> lights_;
};

}  // namespace snake::screens
