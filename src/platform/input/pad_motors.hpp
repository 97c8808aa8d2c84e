#pragma once

#include <cstddef>
#include <optional>

#include "match/time.hpp"
#include "platform/sdl.hpp"
#include "ui/rumble.hpp"

namespace snake::platform {

/// Plays a rumble on one pad, pulse by pulse. A pad with no motors takes no notice.
class PadMotors {
public:
    /// `pad` must outlive it.
    explicit PadMotors(SDL_GameController& pad) : pad_(&pad) {}

    void start(ui::Rumble rumble, Time now);
    void update(Time now);

    /// When `update` is due. The motors run until then, since SDL stops them only when polled.
    Time next_change() const { return rumble_ ? pulse_end_ : Time::max(); }

private:
    void begin_pulse(std::size_t index, Time now);

    SDL_GameController* pad_;
    std::optional<ui::Rumble> rumble_;
    std::size_t pulse_ = 0;
    Time pulse_end_;
};

}  // namespace snake::platform
