#pragma once

#include <optional>
#include <utility>
#include <vector>

#include "match/time.hpp"
#include "ui/input.hpp"

union SDL_Event;

namespace snake::platform {

/// What an event means to the game, if anything, at `density` pixels to a unit of the window's
/// size. Frees any text that the event owns.
std::optional<ui::Input> translate(const SDL_Event& event, float density);

/// The input for one frame, and when that frame is due. A press is due at once. What streams in
/// waits for the screen's next refresh, so a 1,000 Hz mouse or a held key adds no frames.
class InputBatch {
public:
    InputBatch(Time deadline, Time next_refresh) : due_(deadline), next_refresh_(next_refresh) {}

    void add(ui::Input input);
    void make_due() { due_ = Time::min(); }

    Time due() const { return due_; }
    std::vector<ui::Input> take() { return std::move(inputs_); }

private:
    std::vector<ui::Input> inputs_;
    Time due_;
    Time next_refresh_;
};

/// The keyboard layout in force. It needs an open `Window`.
class SystemKeyboard final : public ui::Keyboard {
public:
    std::string label(ui::Key key) const override;
    ui::Key key_printing(ui::Key letter) const override;
};

}  // namespace snake::platform
