#include "screens/versus/seating.hpp"

#include "net/protocol/lobby.hpp"
#include "screens/describe.hpp"

namespace snake::screens {
namespace {

/// Up, left, down, right: the order in which people say "WASD".
std::string key_names(const std::array<ui::Key, 4>& keys, const Context& context) {
    std::string names;
    for (const Direction way :
         {Direction::up, Direction::left, Direction::down, Direction::right}) {
        names +=
            formats::first_characters(context.key_label(keys[static_cast<std::size_t>(way)]), 1);
    }
    return names;
}

std::string person_name(std::string_view label, int pad_number, const Context& context) {
    if (label == pad_label) {
        return context.text.format("seat.pad", pad_number);
    }
    if (label == key_sets.back().label) {
        return context.text["seat.keypad"];
    }
    const auto* set = std::ranges::find(key_sets, label, &KeySet::label);
    const ui::KeyMap& own = context.settings.keys;
    if (set == key_sets.end() && own[0][0] == ui::Key::up) {
        return context.text["seat.arrows"];
    }
    return key_names(
        set != key_sets.end() ? set->keys : std::array{own[0][0], own[1][0], own[2][0], own[3][0]},
        context);
}

}  // namespace

std::optional<Direction> KeySet::direction_of(ui::Key key) const {
    const auto* found = std::ranges::find(keys, key);
    if (found != keys.end()) {
        return static_cast<Direction>(found - keys.begin());
    }
    return key != ui::Key::none && key == other_down ? std::optional(Direction::down)
                                                     : std::nullopt;
}

bool is_local_person(std::string_view label) {
    return label == own_keys_label || label == pad_label ||
           std::ranges::count(key_sets, label, &KeySet::label) > 0;
}

std::vector<ui::Nameplate> nameplates(const Setup& setup, const Context& context) {
    const bool alone = std::ranges::count_if(setup.players, is_local_person) == 1;
    std::vector<ui::Nameplate> plates;
    int pads = 0;
    for (int seat = 0; seat < setup.seats; ++seat) {
        const std::string label = seat < std::ssize(setup.players) ? setup.players[seat] : "";
        pads += label == pad_label ? 1 : 0;
        if (is_local_person(label)) {
            plates.push_back(
                {alone ? context.text["seat.you"] : person_name(label, pads, context), true});
        } else if (const auto kind = formats::bot_names.parse(label)) {
            const std::string& name = bot_name(*kind, context.text);
            const auto number =
                std::count(setup.players.begin(), setup.players.begin() + seat + 1, label);
            plates.push_back({std::ranges::count(setup.players, label) > 1
                                  ? fmt::format("{} {}", name, number)
                                  : name});
        } else {
            const std::string name = label.substr(label.starts_with(net::person_prefix) ? 1 : 0);
            plates.push_back({player_name(formats::first_characters(name, formats::max_name_length),
                                          context.text)});
        }
    }
    return plates;
}

std::bitset<max_seats> local_seats(std::span<const ui::Nameplate> plates) {
    std::bitset<max_seats> seats;
    for (std::size_t seat = 0; seat < plates.size(); ++seat) {
        seats[seat] = plates[seat].local;
    }
    return seats;
}

Seating::Seating(std::vector<std::string> players, std::span<const ui::PadId> pads)
    : players_(std::move(players)) {
    for (const ui::PadId pad : pads) {
        seat_for(pad);
    }
}

std::optional<int> Seating::seat_of(std::string_view label) const {
    const auto found = std::ranges::find(players_, label);
    return found != players_.end() ? std::optional(static_cast<int>(found - players_.begin()))
                                   : std::nullopt;
}

std::optional<int> Seating::seat_for(ui::PadId pad) {
    for (const std::optional<ui::PadId> holder : {std::optional(pad), std::optional<ui::PadId>()}) {
        for (int seat = 0; seat < std::ssize(players_); ++seat) {
            if (players_[seat] == pad_label && pads_[seat] == holder) {
                pads_[seat] = pad;
                return seat;
            }
        }
    }
    return lone_person();
}

std::optional<int> Seating::lone_person() const {
    if (std::ranges::count_if(players_, is_local_person) != 1) {
        return std::nullopt;
    }
    return static_cast<int>(std::ranges::find_if(players_, is_local_person) - players_.begin());
}

std::optional<Seating::Press> Seating::press_of(const ui::Input& input,
                                                const ui::KeyMap& own_keys) {
    const auto by = [](std::optional<int> seat, std::optional<Direction> way) {
        return seat && way ? std::optional(Press{*seat, *way}) : std::nullopt;
    };
    if (const auto* pad = std::get_if<ui::PadPress>(&input);
        pad != nullptr && !pad->repeat && pad->button <= ui::PadButton::left) {
        return by(seat_for(pad->pad), static_cast<Direction>(pad->button));
    }
    const auto* key = std::get_if<ui::KeyPress>(&input);
    if (key == nullptr || key->repeat) {
        return std::nullopt;
    }
    for (const KeySet& set : key_sets) {
        if (const auto press = by(seat_of(set.label), set.direction_of(key->key))) {
            return press;
        }
    }
    const auto action = ui::action_at(own_keys, key->key);
    const auto own_seat = seat_of(own_keys_label);
    return by(own_seat ? own_seat : lone_person(),
              action ? ui::direction_of(*action) : std::nullopt);
}

bool Seating::anyone_alive(const State& state) const {
    for (std::size_t seat = 0; seat < players_.size() && seat < state.snakes.size(); ++seat) {
        if (state.snakes[seat].alive && is_local_person(players_[seat])) {
            return true;
        }
    }
    return false;
}

bool Seating::unplug(ui::PadId pad) {
    auto* seated = std::ranges::find(pads_, pad);
    return seated != pads_.end() && std::exchange(*seated, std::nullopt);
}

}  // namespace snake::screens
