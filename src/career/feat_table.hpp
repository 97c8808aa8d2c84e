#pragma once

#include <array>
#include <bitset>
#include <cstdint>
#include <functional>
#include <optional>

#include "career/achievements.hpp"
#include "snake/events.hpp"

// What each achievement asks for, and how it is measured.

namespace snake::career {

/// Who is in a round, as the player sees it.
struct Company {
    std::bitset<max_seats> own_seats;
    int hard_snakes = 0;
};

enum class Swerve : std::uint8_t { none, left, right };

/// One step, as one of the player's snakes took it.
struct Stride {
    const State& state;  ///< After it.
    const EventList& events;
    const Company& company;
    int seat = 0;
    const Snake& snake;
    Start before;
    bool moved = false;            ///< It did not crash, stop, wait or change ends.
    Swerve swerve = Swerve::none;  ///< Only between two steps in which it moved.
    bool boosted = false;
    int meals = 0;

    /// How often this happened to the snake, with a piece of that kind.
    int count(EventKind kind, PieceKind piece) const;

    /// Whether an edge, a wall or a body is next to `cell` that way.
    bool is_shut(Cell cell, Direction way) const {
        const auto next = state.grid.neighbour(cell, way);
        return !next || state.grid[*next] == Tile::wall || state.grid[*next] == Tile::snake;
    }
};

/// Says how far the snake has come with this step; the highest answer counts. Each snake gets its
/// own copy, which may remember earlier steps.
using Tracker = std::function<int(const Stride&)>;

/// A row of the table. It has one of its three measures.
struct Feat {
    Achievement achievement{};
    int goal = 1;
    Terms terms = Terms::any_round;
    std::optional<Mode> mode;    ///< That the round must have.
    std::optional<Edges> edges;  ///< Likewise.

    Tracker each_step;
    Tracker on_events;  ///< Is spared the many steps in which nothing happens.
    Best<int> (*of_career)(const Career&) = nullptr;

    /// Changes the usual round into one that suits it better.
    void (*suit)(Setup&) = nullptr;
};

using FeatFamily = std::array<Feat, achievements_in_a_family>;

FeatFamily steering_feats();
FeatFamily daring_feats();
FeatFamily speed_feats();
FeatFamily mode_feats();
FeatFamily contest_feats();

const Feat& feat_of(Achievement achievement);

/// Whether a round that begins so counts towards it.
bool counts_for(const Feat& feat, const Setup& setup);

/// A tracker of all that the snake has eaten.
int foods_eaten(const Stride& stride);

/// A tracker that adds up the events that `counts` picks.
Tracker total_of(bool (*counts)(const Event&, const Stride&));

/// A tracker of the length of each passage, one cell wide, as the head comes out of it.
Tracker passage_length();

}  // namespace snake::career
