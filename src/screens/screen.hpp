#pragma once

#include <memory>
#include <variant>

#include "screens/context.hpp"
#include "screens/round_choice.hpp"

namespace snake::screens {

class Screen;

// Where to go after an input.
struct Stay {};
struct Back {};
struct Open {
    std::unique_ptr<Screen> screen;
};
/// Closes every menu and plays on.
struct Resume {};
/// Closes every menu and sets up a round.
struct NewRound {
    RoundChoice choice;
};
/// Closes every menu and opens a saved round, paused.
struct Continue {
    storage::SavedRound round;
    storage::SaveId save{};
    bool named = false;  ///< A named save stays; any other goes once the round is saved anew.
};
/// Closes every menu and sets up the recording's round, with the recording as a ghost.
struct Race {
    Recording ghost;
};
/// Closes every menu, and opens a screen in their place.
struct Switch {
    std::unique_ptr<Screen> screen;
};
struct Quit {};

using Next = std::variant<Stay, Back, Open, Resume, NewRound, Continue, Race, Switch, Quit>;

/// Something that opens over the board.
class Screen {
public:
    virtual ~Screen() = default;

    virtual Next handle(const ui::Input& input) = 0;
    /// Called before each frame, and whenever the archive has an answer.
    virtual Next update() { return Stay{}; }

    /// Called instead of `update` while another screen lies over this one. It may not go `Back`.
    virtual Next keep_up() { return Stay{}; }

    virtual void draw(ui::Canvas& canvas) = 0;

    /// Whether it takes even the keys that otherwise work everywhere, such as mute.
    virtual bool takes_all_keys() const { return false; }

    virtual bool takes_text() const { return false; }
    virtual bool hides_board() const { return false; }

    /// Whether other people depend on it, so that it goes on under a menu and no dropped file ends
    /// it.
    virtual bool is_live() const { return false; }
    virtual bool animating() const { return false; }
    virtual bool wants_music() const { return false; }
};

}  // namespace snake::screens
