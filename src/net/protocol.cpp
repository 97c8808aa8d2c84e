#include "net/protocol.hpp"

#include <algorithm>
#include <limits>
#include <type_traits>
#include <utility>

#include "formats/input_error.hpp"
#include "net/wire.hpp"

namespace snake::net {
namespace {

/// Constant for a writer, and to be filled in by a reader.
template <typename Given, typename Message>
concept MaybeConst = std::is_same_v<const Given, const Message>;

void counter_field(auto& wire, auto& value) {
    wire.number(value, 0, std::numeric_limits<std::int32_t>::max());
}

void secret_field(auto& wire, auto& value) {
    for (auto& part : value) {
        wire.byte(part);
    }
}

void name_field(auto& wire, auto& value) {
    wire.text(value, max_name_bytes);
    wire.require(value == tidy_name(value));
}

/// Some 35 years either way. The sign goes in the lowest bit.
constexpr std::int64_t max_millis = std::int64_t{1} << 40U;

void millis_field(WireWriter& wire, Millis value) {
    wire.number(std::chrono::abs(value).count() * 2 + (value.count() < 0 ? 1 : 0), 0, 0);
}

void millis_field(WireReader& wire, Millis& value) {
    std::int64_t folded = 0;
    wire.number(folded, 0, 2 * max_millis);
    value = Millis(folded % 2 == 0 ? folded / 2 : -(folded / 2));
}

/// A digit in base five for each seat and one for `call_off`, so a step with no turn is one byte
/// and none is over three.
constexpr int turn_base = directions.size() + 1;

void turns_field(WireWriter& wire, const Turns& value) {
    int digits = value.call_off ? 1 : 0;
    for (int seat = max_seats - 1; seat >= 0; --seat) {
        const auto turn = value.by_seat[seat];
        digits = digits * turn_base + (turn ? static_cast<int>(*turn) + 1 : 0);
    }
    wire.number(digits, 0, 0);
}

void turns_field(WireReader& wire, Turns& value) {
    int digits = 0;
    counter_field(wire, digits);
    for (auto& turn : value.by_seat) {
        if (const int digit = digits % turn_base; digit > 0) {
            turn = directions[digit - 1];
        }
        digits /= turn_base;
    }
    WireReader::require(digits <= 1);
    value.call_off = digits == 1;
}

void setup_field(WireWriter& wire, const Setup& value) {
    wire.text(formats::write_setup(value), max_message_bytes);
}

void setup_field(WireReader& wire, Setup& value) {
    std::string text;
    wire.text(text, max_message_bytes);
    value = formats::read_setup(text, "the settings");
}

void recording_field(WireWriter& wire, const Recording& value) {
    wire.text(formats::write_replay({value}), max_message_bytes);
}

void recording_field(WireReader& wire, Recording& value) {
    std::string text;
    wire.text(text, max_message_bytes);
    value = formats::read_replay(text, "the match", max_snapshot_work).recording;
}

void controls_field(auto& wire, auto& controls) {
    wire.number(controls, 0, static_cast<int>(formats::LocalPlayer::pad));
}

void requests_field(auto& wire, auto& requests) {
    wire.count(requests, max_seats);
    wire.require(!requests.empty());
    for (auto& request : requests) {
        controls_field(wire, request.controls);
        wire.number(request.team, 0, max_teams);
    }
}

void fields(auto& wire, MaybeConst<Join> auto& join) {
    name_field(wire, join.name);
    requests_field(wire, join.seats);
    wire.flag(join.is_relaunch);
}

void fields(auto& wire, MaybeConst<Ready> auto& ready) {
    counter_field(wire, ready.after_match);
    counter_field(wire, ready.revision);
    wire.flag(ready.ready);
}

void fields(auto& wire, MaybeConst<ChangeSeats> auto& change) {
    requests_field(wire, change.seats);
}

void fields(auto& wire, MaybeConst<ChooseTeam> auto& choice) {
    wire.number(choice.person, 0, max_seats - 1);
    wire.number(choice.team, 1, max_teams);
}

void fields(auto& /*wire*/, MaybeConst<Resync> auto& /*resync*/) {}

void fields(auto& wire, MaybeConst<TurnInput> auto& input) {
    millis_field(wire, input.sent_at);
    counter_field(wire, input.match);
    counter_field(wire, input.confirmed);
    wire.count(input.turns, max_seats);
    for (auto& of_a_seat : input.turns) {
        wire.count(of_a_seat, max_pending_turns);
        for (auto& turn : of_a_seat) {
            counter_field(wire, turn.step);
            wire.number(turn.direction, 0, std::ssize(directions) - 1);
            wire.flag(turn.queued);
        }
    }
}

void fields(auto& wire, MaybeConst<Welcome> auto& welcome) {
    counter_field(wire, welcome.id);
    secret_field(wire, welcome.token);
}

void fields(auto& wire, MaybeConst<Proposal> auto& proposal) {
    auto& settings = proposal.settings;
    counter_field(wire, proposal.revision);
    setup_field(wire, settings.setup);
    wire.flag(settings.fixed_seed);
    wire.count(settings.bots, max_seats);
    for (auto& kind : settings.bots) {
        wire.number(kind, 0, static_cast<int>(formats::built_in_bot_kinds) - 1);
    }
    wire.number(settings.teams, 0, max_teams);
    wire.count(settings.bot_teams, max_seats);
    for (auto& team : settings.bot_teams) {
        wire.number(team, 0, max_teams);
    }
}

void person_field(auto& wire, auto& person) {
    name_field(wire, person.name);
    controls_field(wire, person.controls);
    wire.number(person.colour, 0, max_seats - 1);
    wire.number(person.team, 0, max_teams);
    if (wire.present(person.seat)) {
        wire.number(*person.seat, 0, max_seats - 1);
    }
}

void fields(auto& wire, MaybeConst<Roster> auto& roster) {
    std::size_t places_left = max_seats;
    wire.count(roster.members, max_seats);
    for (auto& member : roster.members) {
        counter_field(wire, member.id);
        wire.count(member.people, places_left);
        wire.require(!member.people.empty());
        places_left -= member.people.size();
        for (auto& person : member.people) {
            person_field(wire, person);
        }
        counter_field(wire, member.ping_ms);
        wire.flag(member.ready);
        wire.flag(member.connected);
        wire.flag(member.came_late);
    }
    wire.number(roster.players_needed, 1, max_seats);
    counter_field(wire, roster.match);
    for (auto& points : roster.stand_in_points) {
        counter_field(wire, points);
    }
}

/// A computer snake, or a person with a tidy name, spelt as the server spells it.
bool is_seat_label(const std::string& label) {
    const formats::Player player = formats::parse_player(label);
    const auto* person = std::get_if<formats::NamedPlayer>(&player);
    return person != nullptr
               ? person->name == tidy_name(person->name) && label == formats::label_of(player)
               : std::holds_alternative<formats::BotKind>(player);
}

void fields(auto& wire, MaybeConst<Snapshot> auto& snapshot) {
    counter_field(wire, snapshot.match);
    recording_field(wire, snapshot.recording);
    const Setup& played = snapshot.recording.setup();
    wire.require(played.seats > 1 && std::ssize(played.players) == played.seats &&
                 std::ranges::all_of(played.players, is_seat_label));
    wire.count(snapshot.seats, max_seats);
    for (int last = -1; auto& own : snapshot.seats) {
        wire.number(own.seat, 0, played.seats - 1);
        wire.require(std::exchange(last, own.seat) < own.seat);
        controls_field(wire, own.controls);
    }
}

void player_field(WireWriter& wire, const formats::Player& player) {
    wire.text(formats::label_of(player), 0);
}

void player_field(WireReader& wire, formats::Player& player) {
    std::string label;
    wire.text(label, max_name_bytes + 1);
    WireReader::require(is_seat_label(label));
    player = formats::parse_player(label);
}

void fields(auto& wire, MaybeConst<match::Tally> auto& tally) {
    wire.count(tally.rows, match::Tally::most_rows);
    for (auto& row : tally.rows) {
        player_field(wire, row.player);
        wire.number(row.number, 1, max_seats);
        for (auto* figure : {&row.matches, &row.wins, &row.points, &row.stand_in_points}) {
            counter_field(wire, *figure);
        }
    }
}

void fields(auto& wire, MaybeConst<Steps> auto& steps) {
    if (wire.present(steps.transit)) {
        millis_field(wire, *steps.transit);
    }
    counter_field(wire, steps.match);
    millis_field(wire, steps.started_at);
    counter_field(wire, steps.first);
    wire.count(steps.turns, max_steps_at_once);
    for (auto& each : steps.turns) {
        turns_field(wire, each);
    }
    wire.number(steps.checksum, 0, std::numeric_limits<std::uint32_t>::max());
    wire.count(steps.consumed, max_seats);
    for (auto& stamp : steps.consumed) {
        counter_field(wire, stamp);
    }
}

void fields(auto& wire, MaybeConst<Chunk> auto& chunk) {
    wire.flag(chunk.last);
    wire.text(chunk.bytes, max_chunk_bytes);
}

template <typename Message>
std::string write_message(const Message& message) {
    WireWriter wire;
    wire.byte(static_cast<std::uint8_t>(message.index()));
    std::visit([&wire](const auto& content) { fields(wire, content); }, message);
    return wire.bytes();
}

template <typename... Contents>
void emplace_alternative(std::variant<Contents...>& message, std::size_t index) {
    WireReader::require(index < sizeof...(Contents));
    std::size_t each = 0;
    ((each++ == index ? void(message.template emplace<Contents>()) : void()), ...);
}

template <typename Message>
std::optional<Message> read_message(std::string_view bytes, std::size_t longest) {
    try {
        WireReader::require(bytes.size() <= longest);
        WireReader wire(bytes);
        std::uint8_t index = 0;
        wire.byte(index);
        std::optional<Message> message(std::in_place);
        emplace_alternative(*message, index);
        std::visit([&wire](auto& content) { fields(wire, content); }, *message);
        WireReader::require(wire.at_end());
        return message;
    } catch (const formats::InputError&) {
        return std::nullopt;
    }
}

}  // namespace

std::string encode(const ClientMessage& message) {
    return write_message(message);
}

std::string encode(const ServerMessage& message) {
    return write_message(message);
}

std::optional<ClientMessage> decode_client_message(std::string_view bytes) {
    return read_message<ClientMessage>(bytes, max_client_message_bytes);
}

std::optional<ServerMessage> decode_server_message(std::string_view bytes) {
    return read_message<ServerMessage>(bytes, max_message_bytes);
}

}  // namespace snake::net
