#pragma once

#include <array>
#include <optional>
#include <span>
#include <vector>

#include "formats/player.hpp"
#include "screens/context.hpp"
#include "ui/snake/nameplates.hpp"

namespace snake::screens {

using formats::LocalPlayer;

/// Four keys for a guest at the keyboard. In a match they come before the default WASD and the
/// spare keys.
struct KeySet {
    LocalPlayer player;
    std::array<ui::Key, 4> keys;  ///< In the order of `Direction`.
    ui::Key other_down = ui::Key::none;

    std::optional<Direction> direction_of(ui::Key key) const;

    /// One of its keys that the player has bound by their own choice, so that no guest may have it.
    std::optional<ui::Key> shared_key(const ui::KeyMap& own_keys) const;
};

inline constexpr std::array key_sets{
    KeySet{LocalPlayer::wasd, {ui::Key::w, ui::Key::d, ui::Key::s, ui::Key::a}},
    KeySet{LocalPlayer::ijkl, {ui::Key::i, ui::Key::l, ui::Key::k, ui::Key::j}},
    KeySet{LocalPlayer::keypad,
           {ui::Key::keypad_8, ui::Key::keypad_6, ui::Key::keypad_5, ui::Key::keypad_4},
           ui::Key::keypad_2},
};

inline bool is_local(const formats::Player& player) {
    return std::holds_alternative<LocalPlayer>(player);
}

/// Says which of the player's keys is in the way, if one is.
std::optional<std::string> explain_shared_key(const KeySet& set, const Context& context);

/// `number` tells apart pads, and bots of one kind. A person who is `alone` here is "You".
ui::Nameplate nameplate(const formats::Player& player, int number, bool alone,
                        const Context& context);

/// A name for each seat.
std::vector<ui::Nameplate> nameplates(std::span<const formats::Player> players,
                                      const Context& context);

/// The same for the players of a match, with their colours and teams.
std::vector<ui::Nameplate> nameplates(const Setup& setup, std::span<const formats::Player> players,
                                      const Context& context);

/// The same for a picture that is passed on, where "You" and the names of keys would mean nothing.
std::vector<ui::Nameplate> nameplates_for_others(const Setup& setup, const std::string& own_name,
                                                 const ui::Catalogue& text);

/// Tells whose press an input is.
class Seating {
public:
    struct Press {
        int seat = 0;
        Direction direction = Direction::up;
    };

    /// `pads` are those of the pad seats, in order. A seat without one gets the next that is
    /// pressed.
    explicit Seating(std::vector<formats::Player> players = {},
                     std::span<const ui::PadId> pads = {});

    /// One person, who steers that seat with their keys, any pad or the mouse.
    static Seating alone(int seat);

    std::span<const formats::Player> players() const { return players_; }

    std::optional<Press> press_of(const ui::Input& input, const formats::Settings& settings);

    /// Whether a guest with a seat steers with it.
    bool is_guests_key(ui::Key key) const;

    /// For a match that was seated before the keys were changed.
    void warn_of_shared_keys(Context& context) const;

    /// The seat of the only person at this machine, which the mouse steers.
    std::optional<int> lone_person() const;

    /// The pad of the person in that seat. One who is alone has whichever is `in_use`.
    std::optional<ui::PadId> pad_of(int seat, std::optional<ui::PadId> in_use) const {
        return lone_person() == seat ? in_use : pads_.at(seat);
    }

    /// Whether there are people at this machine, and none of their snakes lives.
    bool are_all_out(const State& state) const;

    /// Frees the pad's seat, and returns whether it had one.
    bool unplug(ui::PadId pad);

private:
    std::optional<int> seat_of(const formats::Player& player) const;
    std::optional<int> seat_for(ui::PadId pad);

    std::vector<formats::Player> players_;
    std::array<std::optional<ui::PadId>, max_seats> pads_{};
};

}  // namespace snake::screens
