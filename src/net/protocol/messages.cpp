#include "net/protocol/messages.hpp"

#include <algorithm>

#include "formats/decode.hpp"
#include "net/protocol/wire_fields.hpp"

namespace snake::net {
namespace wire {
namespace {

template <typename Wire>
void fields(Wire& wire, Field<Wire, Join>& join) {
    name(wire, join.name);
    secret(wire, join.proof);
    secret(wire, join.token);
}

template <typename Wire>
void fields(Wire& wire, Field<Wire, Ready>& ready) {
    counter(wire, ready.after_match);
    wire.flag(ready.ready);
}

template <typename Wire>
void fields(Wire& /*wire*/, Field<Wire, Resync>& /*resync*/) {}

template <typename Wire>
void fields(Wire& wire, Field<Wire, Input>& input) {
    millis(wire, input.sent_at);
    counter(wire, input.match);
    counter(wire, input.confirmed);
    wire.count(input.turns, max_pending_turns);
    for (auto& turn : input.turns) {
        counter(wire, turn.step);
        wire.number(turn.direction, 0, std::ssize(directions) - 1);
        wire.flag(turn.queued);
    }
}

template <typename Wire>
void fields(Wire& wire, Field<Wire, Challenge>& challenge) {
    secret(wire, challenge.nonce);
}

template <typename Wire>
void fields(Wire& wire, Field<Wire, Welcome>& welcome) {
    counter(wire, welcome.id);
    secret(wire, welcome.token);
}

template <typename Wire>
void fields(Wire& wire, Field<Wire, Plan>& plan) {
    setup(wire, plan.setup);
    wire.flag(plan.fixed_seed);
    wire.count(plan.bots, max_seats);
    for (auto& kind : plan.bots) {
        wire.number(kind, 0, std::ssize(formats::bot_names.words) - 1);
    }
}

template <typename Wire>
void fields(Wire& wire, Field<Wire, Roster>& roster) {
    wire.count(roster.members, max_seats);
    for (auto& member : roster.members) {
        counter(wire, member.id);
        name(wire, member.name);
        counter(wire, member.ping_ms);
        wire.flag(member.ready);
        wire.flag(member.connected);
    }
    wire.number(roster.players_needed, 1, max_seats);
    counter(wire, roster.match);
}

bool is_seat_label(const std::string& label) {
    return label.starts_with(person_prefix) ? label.substr(1) == tidy_name(label.substr(1))
                                            : formats::bot_names.parse(label).has_value();
}

template <typename Wire>
void fields(Wire& wire, Field<Wire, Snapshot>& snapshot) {
    counter(wire, snapshot.match);
    recording(wire, snapshot.recording);
    const Setup& played = snapshot.recording.setup();
    wire.require(played.seats > 1 && std::ssize(played.players) == played.seats &&
                 std::ranges::all_of(played.players, is_seat_label));
    if (wire.present(snapshot.seat)) {
        wire.number(*snapshot.seat, 0, played.seats - 1);
    }
}

template <typename Wire>
void fields(Wire& wire, Field<Wire, Steps>& steps) {
    if (wire.present(steps.transit)) {
        millis(wire, *steps.transit);
    }
    counter(wire, steps.match);
    millis(wire, steps.started_at);
    counter(wire, steps.first);
    wire.count(steps.turns, max_steps_at_once);
    for (auto& each : steps.turns) {
        turns(wire, each);
    }
    wire.number(steps.digest, 0, std::numeric_limits<std::uint32_t>::max());
    counter(wire, steps.spent);
}

template <typename Wire>
void fields(Wire& wire, Field<Wire, Chunk>& chunk) {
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
void choose(std::variant<Contents...>& message, std::size_t index) {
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
        choose(*message, index);
        std::visit([&wire](auto& content) { fields(wire, content); }, *message);
        WireReader::require(wire.at_end());
        return message;
    } catch (const formats::InputError&) {
        return std::nullopt;
    }
}

}  // namespace
}  // namespace wire

std::string encode(const Request& request) {
    return wire::write_message(request);
}

std::string encode(const Report& report) {
    return wire::write_message(report);
}

std::optional<Request> decode_request(std::string_view bytes) {
    return wire::read_message<Request>(bytes, max_request_bytes);
}

std::optional<Report> decode_report(std::string_view bytes) {
    return wire::read_message<Report>(bytes, max_parcel_bytes);
}

std::string tidy_name(std::string_view text) {
    const std::string line = formats::one_line(formats::replace_stray_bytes(text));
    const std::string start = formats::first_characters(formats::trimmed(line), max_name);
    return std::string(formats::trimmed(start));
}

}  // namespace snake::net
