#include "screens/board/seating.hpp"

#include <algorithm>
#include <string>
#include <utility>

#include "formats/text.hpp"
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

std::string person_name(LocalPlayer player, std::ptrdiff_t pad_number, const Context& context) {
    if (player == LocalPlayer::pad) {
        return context.text.format("seat.pad", pad_number);
    }
    if (player == LocalPlayer::keypad) {
        return context.text["seat.keypad"];
    }
    const auto* set = std::ranges::find(key_sets, player, &KeySet::player);
    const ui::KeyMap& own = context.settings.keys;
    if (set == key_sets.end() && own[0][0] == ui::Key::up) {
        return context.text["seat.arrows"];
    }
    return key_names(
        set != key_sets.end() ? set->keys : std::array{own[0][0], own[1][0], own[2][0], own[3][0]},
        context);
}

/// For anyone but a `LocalPlayer`.
ui::Nameplate plate_by_name(const formats::Player& player, int number, const ui::Catalogue& text) {
    if (const auto* bot = std::get_if<formats::BotKind>(&player)) {
        return {.name = rival_name(*bot, number, text),
                .strength = *bot <= formats::BotKind::hard ? bot_name(*bot, text) : ""};
    }
    const std::string& name = std::get<formats::NamedPlayer>(player).name;
    return {player_name(formats::first_characters(name, formats::max_name_length), text)};
}

/// Among the players like it, from 1.
int number_of_seat(std::span<const formats::Player> players, std::size_t seat) {
    return static_cast<int>(std::ranges::count(players.first(seat + 1), players[seat]));
}

std::vector<ui::Nameplate> in_liveries(std::vector<ui::Nameplate> plates, const Setup& setup,
                                       const ui::Catalogue& text) {
    for (std::size_t seat = 0; seat < setup.colours.size(); ++seat) {
        plates.at(seat).livery.colour = setup.colours[seat];
    }
    for (std::size_t seat = 0; seat < setup.teams.size(); ++seat) {
        plates.at(seat).livery.team = setup.teams[seat];
        plates[seat].strength = team_name(setup.teams[seat], text);
    }
    return plates;
}

/// Whether the player has it as more than an action's default second key.
bool is_chosen(const ui::KeyMap& own_keys, ui::Key key) {
    for (std::size_t action = 0; action < own_keys.size(); ++action) {
        const auto [first, second] = own_keys[action];
        if (key == first || (key == second && second != formats::default_keys[action].back())) {
            return true;
        }
    }
    return false;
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

std::optional<ui::Key> KeySet::shared_key(const ui::KeyMap& own_keys) const {
    for (const formats::KeyPair& pair : own_keys) {
        for (const ui::Key key : pair) {
            if (direction_of(key) && is_chosen(own_keys, key)) {
                return key;
            }
        }
    }
    return std::nullopt;
}

std::optional<std::string> explain_shared_key(const KeySet& set, const Context& context) {
    const auto key = set.shared_key(context.settings.keys);
    if (!key) {
        return std::nullopt;
    }
    return context.text.format(
        "versus.shared_key", person_name(set.player, 0, context), context.key_label(*key),
        context.action_name(ui::bound_action(context.settings.keys, *key).value()));
}

ui::Nameplate nameplate(const formats::Player& player, int number, bool alone,
                        const Context& context) {
    const ui::Catalogue& text = context.text;
    if (const auto* local = std::get_if<LocalPlayer>(&player)) {
        return {alone ? text["seat.you"] : person_name(*local, number, context), true};
    }
    return plate_by_name(player, number, text);
}

std::vector<ui::Nameplate> nameplates(std::span<const formats::Player> players,
                                      const Context& context) {
    const bool alone = std::ranges::count_if(players, is_local) == 1;
    std::vector<ui::Nameplate> plates;
    for (const formats::Player& player : players) {
        plates.push_back(nameplate(player, number_of_seat(players, plates.size()), alone, context));
    }
    return plates;
}

std::vector<ui::Nameplate> nameplates(const Setup& setup, std::span<const formats::Player> players,
                                      const Context& context) {
    return in_liveries(nameplates(players, context), setup, context.text);
}

std::vector<ui::Nameplate> nameplates_for_others(const Setup& setup, const std::string& own_name,
                                                 const ui::Catalogue& text) {
    const std::vector<formats::Player> players = formats::players_of(setup);
    std::vector<ui::Nameplate> plates;
    for (int people = 0; const formats::Player& player : players) {
        if (!is_local(player)) {
            plates.push_back(plate_by_name(player, number_of_seat(players, plates.size()), text));
        } else {
            const std::string name = ++people == 1 ? own_name : std::to_string(people);
            plates.push_back(plate_by_name(formats::NamedPlayer{name}, 1, text));
            plates.back().local = true;
        }
    }
    return in_liveries(std::move(plates), setup, text);
}

Seating::Seating(std::vector<formats::Player> players, std::span<const ui::PadId> pads)
    : players_(std::move(players)) {
    for (const ui::PadId pad : pads) {
        seat_for(pad);
    }
}

Seating Seating::alone(int seat) {
    std::vector<formats::Player> players(seat + 1);
    players.back() = LocalPlayer::own_keys;
    return Seating(std::move(players));
}

std::optional<int> Seating::seat_of(const formats::Player& player) const {
    const auto found = std::ranges::find(players_, player);
    return found != players_.end() ? std::optional(static_cast<int>(found - players_.begin()))
                                   : std::nullopt;
}

std::optional<int> Seating::seat_for(ui::PadId pad) {
    for (const std::optional<ui::PadId> holder : {std::optional(pad), std::optional<ui::PadId>()}) {
        for (int seat = 0; seat < std::ssize(players_); ++seat) {
            if (players_[seat] == formats::Player(LocalPlayer::pad) && pads_[seat] == holder) {
                pads_[seat] = pad;
                return seat;
            }
        }
    }
    return lone_person();
}

std::optional<int> Seating::lone_person() const {
    if (std::ranges::count_if(players_, is_local) != 1) {
        return std::nullopt;
    }
    return static_cast<int>(std::ranges::find_if(players_, is_local) - players_.begin());
}

std::optional<Seating::Press> Seating::press_of(const ui::Input& input,
                                                const formats::Settings& settings) {
    const auto by = [](std::optional<int> seat, std::optional<Direction> way) {
        return seat && way ? std::optional(Press{*seat, *way}) : std::nullopt;
    };
    if (const auto* pad = std::get_if<ui::PadPress>(&input); pad != nullptr && !pad->repeat) {
        const auto action = ui::action_of(settings.pad.buttons, pad->button, Phase::playing);
        const auto way = action ? ui::direction_of(*action) : std::nullopt;
        return way ? by(seat_for(pad->pad), way) : std::nullopt;
    }
    const auto* key = std::get_if<ui::KeyPress>(&input);
    if (key == nullptr || key->repeat) {
        return std::nullopt;
    }
    for (const KeySet& set : key_sets) {
        const auto press = by(seat_of(set.player), set.direction_of(key->key));
        if (press && !is_chosen(settings.keys, key->key)) {
            return press;
        }
    }
    const auto action = ui::action_at(settings.keys, key->key);
    const auto own_seat = seat_of(LocalPlayer::own_keys);
    return by(own_seat ? own_seat : lone_person(),
              action ? ui::direction_of(*action) : std::nullopt);
}

bool Seating::is_guests_key(ui::Key key) const {
    return std::ranges::any_of(
        key_sets, [&](const KeySet& set) { return seat_of(set.player) && set.direction_of(key); });
}

void Seating::warn_of_shared_keys(Context& context) const {
    for (const KeySet& set : key_sets) {
        if (auto clash = seat_of(set.player) ? explain_shared_key(set, context) : std::nullopt) {
            context.notices.warn(std::move(*clash), ui::Snag::shared_key);
        }
    }
}

bool Seating::are_all_out(const State& state) const {
    for (std::size_t seat = 0; seat < players_.size() && seat < state.snakes.size(); ++seat) {
        if (state.snakes[seat].alive && is_local(players_[seat])) {
            return false;
        }
    }
    return std::ranges::any_of(players_, is_local);
}

bool Seating::unplug(ui::PadId pad) {
    auto* seated = std::ranges::find(pads_, pad);
    return seated != pads_.end() && std::exchange(*seated, std::nullopt);
}

}  // namespace snake::screens
