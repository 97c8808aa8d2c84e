#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include <gtest/gtest.h>

#include "formats/level/level.hpp"
#include "support/invariants.hpp"
#include "support/moves.hpp"
#include "support/picture.hpp"

namespace snake::test {

inline State with(Modes modes, const Picture& picture, Edges edges = Edges::walls) {
    State state = state_from(picture, edges);
    state.rules.modes = modes;
    return state;
}

inline State first_state_with(Modes modes, std::uint64_t seed = 1, int food = 1) {
    snake::Setup setup{*find_preset("garden"), seed};
    setup.rules.modes = modes;
    setup.rules.food = food;
    State state = initial_state(setup);
    state.phase = Phase::playing;
    return state;
}

/// A level of format 2 with solid edges, under way.
inline State level_with(const std::string& keys, const std::string& map) {
    const std::string text = "snakelevel 2\nedges: walls\n" + keys + "\nmap:\n" + map;
    State state = initial_state(formats::read_level(text, "test.snakelevel").setup);
    state.phase = Phase::playing;
    return state;
}

/// A step for each letter. Returns the last one's events.
inline EventList go(State& state, std::string_view letters) {
    EventList events;
    for (const char& letter : letters) {
        events = take_step(state, turns_from({&letter, 1}));
        EXPECT_EQ(broken_invariant(state), std::nullopt);
    }
    return events;
}

inline Events walk(State& state, std::string_view letters) {
    return as_flags(go(state, letters));
}

/// Whether the first snake is alive after those steps.
inline bool survives(State state, std::string_view letters) {
    go(state, letters);
    return state.snakes.front().alive;
}

inline std::vector<Piece> pieces_of(const State& state, PieceKind kind) {
    std::vector<Piece> pieces = state.pieces;
    std::erase_if(pieces, [kind](const Piece& piece) { return piece.kind != kind; });
    return pieces;
}

inline bool happened_to(const EventList& events, EventKind kind, PieceKind piece) {
    return std::ranges::any_of(
        events, [&](const Event& event) { return event.kind == kind && event.is(piece); });
}

}  // namespace snake::test
