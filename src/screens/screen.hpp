#pragma once

#include <memory>
#include <optional>
#include <variant>

#include "screens/context.hpp"
#include "screens/round_choice.hpp"

namespace snake::screens {

class Screen;

// What a screen asks of the stack. The lowest screen is always the board of the current round.
struct Stay {};
struct Back {};
struct Open {
    std::unique_ptr<Screen> screen;
};
/// Takes the place of the top screen.
struct Replace {
    std::unique_ptr<Screen> screen;
};
/// Closes every screen over the board, and opens this one.
struct Switch {
    std::unique_ptr<Screen> screen;
};
/// Closes every screen over the board, and puts another round on it.
struct Play {
    RoundStart start;
};
struct Quit {};

using Next = std::variant<Stay, Back, Open, Replace, Switch, Play, Quit>;

/// One layer of the stack. The top screen takes the input. If it does not fill the window, the
/// nearest one that does is its backdrop; those two are updated and drawn, and the rest wait.
class Screen {
public:
    virtual ~Screen() = default;

    virtual Next handle(const ui::Input& input) = 0;

    /// Called before each frame, and whenever the archive has an answer.
    virtual Next update() { return Stay{}; }

    /// The player's attention or keys have gone elsewhere, such as to a screen over this one.
    virtual void interrupt() {}

    /// The screen over it has closed.
    virtual void uncover() {}

    virtual void draw(ui::Canvas& canvas) = 0;
    virtual void draw_as_backdrop(ui::Canvas& canvas) { draw(canvas); }
    virtual bool fills_window() const { return false; }

    /// As last drawn.
    virtual ui::NoticeRoom notice_room() const { return {}; }

    /// Whether it takes even the keys that otherwise work everywhere, such as mute.
    virtual bool takes_all_keys() const { return false; }

    /// Whether it has a use of its own for Ctrl+V, which otherwise takes up a challenge.
    virtual bool takes_pastes() const { return false; }

    /// Where text is typed, as last drawn, if it takes any.
    virtual std::optional<gfx::Rect> text_field() const { return std::nullopt; }

    /// Whether a file that is dropped on the window may close it.
    virtual bool can_be_replaced() const { return true; }

    /// The place that it shows, if it fills the window.
    virtual std::optional<Scenery> scenery() const { return std::nullopt; }

    virtual bool wants_music() const { return false; }

    /// Whether there is something to watch even with no key pressed.
    virtual bool keeps_display_awake() const { return wants_music(); }

    /// Whether it needs every frame.
    virtual bool animating() const { return false; }

    /// When it next changes without input, if it is not animating.
    virtual std::optional<Time> next_change() const { return std::nullopt; }
};

}  // namespace snake::screens
