#include "ui/snake/expression.hpp"

#include <algorithm>
#include <cmath>

#include "snake/contest.hpp"
#include "snake/queries.hpp"
#include "ui/easing.hpp"

namespace snake::ui {
namespace {

using namespace std::chrono_literals;

/// A lump is two cells long, and a cell's length of body can show only one.
constexpr float cells_between_lumps = 3;

void add_lump(Expression& expression, Lump lump) {
    const bool has_room =
        expression.lumps.empty() || std::abs(expression.lumps.back().cells_behind_head -
                                             lump.cells_behind_head) >= cells_between_lumps;
    if (lump.size > 0 && has_room) {
        expression.lumps.push_back(lump);
    }
}

/// `crests` lumps that have gone this `share` of the way from the head to the tail.
void add_wave(Expression& expression, const Snake& snake, int crests, float share) {
    const auto length = static_cast<float>(snake.length());
    const float gap = std::max(length / 12, cells_between_lumps + 0.5F);
    const float first = share * (length + gap * static_cast<float>(crests - 1) + 2) - 1;
    for (int crest = 0; crest < crests && share > 0 && share < 1; ++crest) {
        add_lump(expression, {first - gap * static_cast<float>(crest)});
    }
}

void add_bites(Expression& expression, const Moment& moment, std::size_t seat) {
    constexpr float cells_gone_down = 9;
    for (const Bite& bite : moment.bites) {
        if (bite.seat == seat) {
            const float share = ramp(bite.age, 0ms, swallow_time);
            add_lump(expression, {share * cells_gone_down, ramp(share, 1, 0.55F)});
            expression.head_stretch -= 0.2F * there_and_back(ramp(bite.age, 0ms, 120ms));
        }
    }
}

bool is_boosting(const Moment& moment) {
    const Duration step = moment.state.elapsed - moment.previous.elapsed;
    return step > 0ms && step < step_duration(moment.previous, false);
}

bool is_about_to_blow(const State& state, Cell cell) {
    return modes_in_play(state).has(Mode::mines) &&
           std::ranges::any_of(state.pieces, [&](const Piece& piece) {
               return piece.kind == piece_kinds::mine && piece.value &&
                      is_in_blast(state.grid, piece.cell, cell);
           });
}

/// Whether a head that comes to `cell` and goes straight on meets something that will still be
/// there.
bool is_dead_end(const State& state, const Snake& snake, Cell cell, Direction way) {
    const Modes modes = modes_in_play(state);
    if (modes.has(Mode::arrows) && has_piece_at(state, piece_kinds::arrow, cell)) {
        return false;
    }
    const auto beyond = state.grid.neighbour(cell, way);
    if (!beyond || state.grid[*beyond] == Tile::wall) {
        return true;
    }
    const Tile tile = state.grid[*beyond];
    return modes.any() && (tile == Tile::piece || tile == Tile::food) &&
           arrival(state, snake, *beyond, way).passage == Passage::blocked;
}

/// Whether going on as planned ends in a crash, a cut or a blast, within a cell of where the head
/// is drawn.
bool is_near_death(const Moment& moment, std::size_t seat) {
    const State& state = moment.state;
    const Snake& snake = state.snakes[seat];
    const Direction way = next_heading(state, static_cast<int>(seat),
                                       moment.next_turns[seat].value_or(snake.heading));
    const Destination next = destination(state, snake, way);
    const bool cuts_itself = next.tile == Tile::snake && next.passage == Passage::harmful;
    return next.passage == Passage::blocked || cuts_itself || is_about_to_blow(state, next.cell) ||
           (moment.progress > 0.5F && is_dead_end(state, snake, next.cell, way));
}

/// In a puzzle a wall ahead is no danger, so the snake worries only once it is shut in.
bool is_worried(const Moment& moment, std::size_t seat) {
    const State& state = moment.state;
    if (!state.rules.puzzle) {
        return !state.rules.modes.has(Mode::zen) && is_near_death(moment, seat);
    }
    return std::ranges::all_of(directions, [&](Direction way) {
        const Direction taken = next_heading(state, static_cast<int>(seat), way);
        return destination(state, state.snakes[seat], taken).passage == Passage::blocked;
    });
}

/// The periods have no common factor and each seat has its own start, so that it looks like chance.
void add_habits(Expression& expression, const Moment& moment, std::size_t seat) {
    const Duration step = moment.state.elapsed - moment.previous.elapsed;
    const Duration clock = moment.previous.elapsed +
                           std::chrono::duration_cast<Duration>(step * moment.progress) +
                           static_cast<int>(seat) * 1130ms;
    if (clock % 3700ms > 3570ms) {
        expression.face = Face::blinking;
    }
    const float flick = ramp(clock % 2900ms, 1200ms, 1620ms);
    expression.tongue = flick < 1 ? std::min(1.5F * there_and_back(flick), 1.F) : 0;
}

}  // namespace

std::optional<Lump> Expression::lump_near(float cells_behind_head) const {
    const auto found = std::ranges::find_if(lumps, [cells_behind_head](const Lump& lump) {
        return std::abs(lump.cells_behind_head - cells_behind_head) < cells_between_lumps / 2;
    });
    return found == lumps.end() ? std::nullopt : std::optional(*found);
}

bool has_won(const State& state, std::size_t seat) {
    return state.snakes.size() == 1 ? state.phase == Phase::won
                                    : is_winner(state, static_cast<int>(seat));
}

Expression expression_of(const Moment& moment, std::size_t seat, Motion motion) {
    const State& state = moment.state;
    const Snake& snake = state.snakes[seat];
    const bool won = has_won(state, seat);
    Expression expression;
    if (won || was_finished(state)) {
        expression.face = Face::happy;
    } else if (!snake.alive) {
        expression.face = Face::dazed;
    }
    if (motion == Motion::calm) {
        return expression;
    }
    if (won) {
        add_wave(expression, snake, 3, ramp(moment.since_end, 0ms, 1s));
    } else if (!snake.alive) {
        const float share = ramp(moment.since_end, freeze_time, crash_time);
        add_wave(expression, snake, 1, share);
        expression.head_stretch = -0.2F * (1 - ease_out(share));
    } else if (state.phase == Phase::playing) {
        add_habits(expression, moment, seat);
        add_bites(expression, moment, seat);
        expression.boosting = is_boosting(moment);
        expression.head_stretch += expression.boosting ? 0.15F : 0;
        if (is_worried(moment, seat)) {
            expression.face = Face::worried;
        }
    }
    return expression;
}

}  // namespace snake::ui
