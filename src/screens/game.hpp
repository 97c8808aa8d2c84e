#pragma once

#include <memory>
#include <vector>

#include "screens/play_screen.hpp"
#include "screens/screen.hpp"

namespace snake::screens {

/// The whole game but for the machine that it runs on: the board, and the screens open over it.
class Game {
public:
    Game(Context& context, const RoundChoice& first_round);

    const State& state() const { return play_.state(); }

    void handle(const ui::Input& input, Time now);
    void update(Time now);
    void draw(ui::Canvas& canvas);

    ui::Comfort comfort() const;
    bool wants_music() const;
    bool wants_to_quit() const { return quit_; }

    /// Whether the picture needs every frame.
    bool animating() const { return play_.animating(); }

    /// When something next changes without input, if it is not animating.
    std::optional<Time> next_change() const;

private:
    void note_device(const ui::Input& input);
    bool handle_anywhere(const ui::Input& input);
    void follow(Next next);
    Time preview_end() const;

    Context& context_;
    PlayScreen play_;
    std::vector<std::unique_ptr<Screen>> stack_;
    Time last_press_;
    bool quit_ = false;
};

}  // namespace snake::screens
