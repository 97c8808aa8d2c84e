#pragma once

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <vector>

#include "match/time.hpp"
#include "platform/sdl.hpp"
#include "ui/input.hpp"
#include "ui/rumble.hpp"

namespace snake::platform {

/// Every pad that is plugged in. They are polled here because SDL, left to itself, wakes 900 times
/// a second for one. Nothing is started before the first poll; where that fails there are no pads.
///
/// A pad that lies idle is left to a `PadWakeup`, where it can have one.
class Gamepads {
public:
    /// A pad's device file, or null.
    using PathOf = std::function<const char*(SDL_GameController*)>;

    /// `wake` is called from another thread, when there should be a poll before `next_poll`.
    explicit Gamepads(std::function<void()> wake, PathOf path_of = SDL_GameControllerPath);
    Gamepads(const Gamepads&) = delete;
    Gamepads& operator=(const Gamepads&) = delete;
    ~Gamepads();

    /// How far a stick must tilt to steer.
    void set_dead_zone(int percent);

    /// Keeps the event for the next poll if it is a pad's. Some drivers send theirs between polls.
    void queue_event(const SDL_Event& event);

    /// What has happened since the last poll. It may be called early.
    std::vector<ui::Input> poll(Time now, bool focused);

    Time next_poll(Duration frame_interval) const;

    bool is_any_connected() const { return !pads_.empty(); }

    /// Does nothing if that pad has gone, or while the window lacks the focus.
    void rumble(ui::PadId pad, ui::Rumble rumble, Time now);

private:
    struct Pad;

    void handle(const SDL_Event& event, Time now, std::vector<ui::Input>& inputs);
    void start();
    void open(int device, Time now);
    bool is_idle() const;
    Time next_reading(Duration frame_interval) const;

    std::function<void()> wake_;
    PathOf path_of_;
    std::optional<Subsystem> subsystem_;
    std::map<ui::PadId, std::unique_ptr<Pad>> pads_;
    std::vector<SDL_Event> queued_;
    enum class Driver : std::uint8_t { unstarted, running, failed } driver_ = Driver::unstarted;
    float dead_zone_ = 0.5F;
    bool focused_ = false;
    Time last_poll_;
    Time last_used_;
};

}  // namespace snake::platform
