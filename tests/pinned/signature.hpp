#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include <fmt/format.h>

#include "formats/state_line.hpp"
#include "snake/recording.hpp"

namespace snake::test {

/// FNV-1a.
class Checksum {
public:
    void add(std::string_view text) {
        for (const char byte : text) {
            value_ = (value_ ^ static_cast<unsigned char>(byte)) * 0x100000001b3U;
        }
    }

    std::uint64_t value() const { return value_; }

private:
    std::uint64_t value_ = 0xcbf29ce484222325U;
};

/// A line may gain fields, and the signatures show that nothing else in it has changed.
inline std::string without_later_fields(std::string line) {
    for (const std::string_view start : {R"(,"edges":")", R"(,"cause":")"}) {
        for (std::size_t place = 0; (place = line.find(start)) != std::string::npos;) {
            line.erase(place, line.find('"', place + start.size()) + 1 - place);
        }
    }
    return line;
}

/// All that a program can learn by playing a recording: its length, and a checksum each of every
/// state's hash, every JSON line and every step's `Events`.
inline std::string signature(const Recording& recording) {
    Checksum hashes;
    Checksum lines;
    Checksum flags;
    State state = initial_state(recording.setup());
    state.phase = Phase::playing;
    while (true) {
        hashes.add(std::to_string(hash(state)));
        lines.add(without_later_fields(formats::state_line(state, state.steps == 0)));
        if (state.steps == recording.steps() || has_ended(state.phase)) {
            return fmt::format("{} {:016x} {:016x} {:016x}", state.steps, hashes.value(),
                               lines.value(), flags.value());
        }
        const Events events = step(state, recording.turns_at(state.steps));
        for (const auto seats : {events.ate, events.died, events.gained, events.poisoned,
                                 events.bumped, events.took_bout}) {
            flags.add(seats.to_string());
        }
        flags.add(events.won ? "won" : "");
    }
}

}  // namespace snake::test
