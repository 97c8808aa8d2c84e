#pragma once

#include <array>
#include <bitset>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "screens/context.hpp"
#include "ui/snake/nameplates.hpp"

// Who sits where in a match. A seat's label in `Setup::players` is a bot's name, one of the labels
// below, or `net::person_prefix` and a name.

namespace snake::screens {

/// The steering keys of the settings, but for those that a `KeySet` in the match has.
inline constexpr std::string_view own_keys_label = "keys";
inline constexpr std::string_view pad_label = "pad";

struct KeySet {
    std::string_view label;
    std::array<ui::Key, 4> keys;  ///< In the order of `Direction`.
    ui::Key other_down = ui::Key::none;

    std::optional<Direction> direction_of(ui::Key key) const;
};

inline constexpr std::array key_sets{
    KeySet{"wasd", {ui::Key::w, ui::Key::d, ui::Key::s, ui::Key::a}},
    KeySet{"ijkl", {ui::Key::i, ui::Key::l, ui::Key::k, ui::Key::j}},
    KeySet{"keypad",
           {ui::Key::keypad_8, ui::Key::keypad_6, ui::Key::keypad_5, ui::Key::keypad_4},
           ui::Key::keypad_2},
};

bool is_local_person(std::string_view label);

/// Fit to show, one for each seat of the setup.
std::vector<ui::Nameplate> nameplates(const Setup& setup, const Context& context);

std::bitset<max_seats> local_seats(std::span<const ui::Nameplate> plates);

/// Tells whose press an input is.
class Seating {
public:
    struct Press {
        int seat = 0;
        Direction direction = Direction::up;
    };

    /// `pads` are those of the pad seats, in order. A seat without one gets the next that is
    /// pressed.
    explicit Seating(std::vector<std::string> players = {}, std::span<const ui::PadId> pads = {});

    std::optional<Press> press_of(const ui::Input& input, const ui::KeyMap& own_keys);

    /// The seat that the mouse steers.
    std::optional<int> lone_person() const;

    bool anyone_alive(const State& state) const;

    /// Frees the pad's seat, and returns whether it had one.
    bool unplug(ui::PadId pad);

private:
    std::optional<int> seat_of(std::string_view label) const;
    std::optional<int> seat_for(ui::PadId pad);

    std::vector<std::string> players_;
    std::array<std::optional<ui::PadId>, max_seats> pads_{};
};

}  // namespace snake::screens
