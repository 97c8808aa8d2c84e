#pragma once

#include <limits>

#include "net/protocol/limits.hpp"
#include "net/protocol/messages.hpp"
#include "net/protocol/wire.hpp"

/// How the values that messages are made of go over the wire.
namespace snake::net::wire {

/// Constant for a writer, and to be filled in by a reader.
template <typename Wire, typename Value>
using Field = typename Wire::template Field<Value>;

void counter(auto& wire, auto& value) {
    wire.number(value, 0, std::numeric_limits<std::int32_t>::max());
}

void secret(auto& wire, auto& value) {
    for (auto& part : value) {
        wire.byte(part);
    }
}

void name(auto& wire, auto& value) {
    wire.text(value, max_name_bytes);
    wire.require(value == tidy_name(value));
}

/// Some 35 years either way.
inline constexpr std::int64_t max_millis = std::int64_t{1} << 40U;

inline void millis(WireWriter& wire, Millis value) {
    wire.number(std::chrono::abs(value).count() * 2 + (value.count() < 0 ? 1 : 0), 0, 0);
}

inline void millis(WireReader& wire, Millis& value) {
    std::int64_t folded = 0;
    wire.number(folded, 0, 2 * max_millis);
    value = Millis(folded % 2 == 0 ? folded / 2 : -(folded / 2));
}

/// A digit in base five for each seat, so a step with no turn is one byte and none is over three.
inline constexpr int turn_base = directions.size() + 1;

inline void turns(WireWriter& wire, const Turns& value) {
    int digits = 0;
    for (int seat = max_seats - 1; seat >= 0; --seat) {
        const auto turn = value.by_seat[seat];
        digits = digits * turn_base + (turn ? static_cast<int>(*turn) + 1 : 0);
    }
    wire.number(digits, 0, 0);
}

inline void turns(WireReader& wire, Turns& value) {
    int digits = 0;
    counter(wire, digits);
    for (auto& turn : value.by_seat) {
        if (const int digit = digits % turn_base; digit > 0) {
            turn = directions[digit - 1];
        }
        digits /= turn_base;
    }
    WireReader::require(digits == 0);
}

inline void setup(WireWriter& wire, const Setup& value) {
    wire.text(formats::write_setup(value), max_parcel_bytes);
}

inline void setup(WireReader& wire, Setup& value) {
    std::string text;
    wire.text(text, max_parcel_bytes);
    value = formats::read_setup(text, "the plan");
}

inline void recording(WireWriter& wire, const Recording& value) {
    wire.text(formats::write_replay({value}), max_parcel_bytes);
}

inline void recording(WireReader& wire, Recording& value) {
    std::string text;
    wire.text(text, max_parcel_bytes);
    value = formats::read_replay(text, "the match", max_snapshot_work).recording;
}

}  // namespace snake::net::wire
