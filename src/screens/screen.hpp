#pragma once

#include <memory>
#include <variant>

#include "screens/context.hpp"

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
/// Closes every menu and sets up the round that the settings describe.
struct NewRound {};
struct Quit {};

using Next = std::variant<Stay, Back, Open, Resume, NewRound, Quit>;

/// Something that opens over the board.
class Screen {
public:
    virtual ~Screen() = default;

    virtual Next handle(const ui::Input& input) = 0;
    virtual void draw(ui::Canvas& canvas) = 0;

    /// Whether it takes even the keys that otherwise work everywhere, such as mute.
    virtual bool takes_all_keys() const { return false; }

    virtual bool wants_music() const { return false; }
};

}  // namespace snake::screens
