#include "bots/rival/mode_forecast.hpp"

#include "bots/rival/crate_plan.hpp"
#include "snake/queries.hpp"

namespace snake::bots::rival {
namespace {

/// So much that only food on the way is worth a step aside.
constexpr int worth_of_the_goal = 10 * points_per_food;

/// Tells the forecast what each piece will do. The rules search the pieces to answer a question, so
/// they are asked only about kinds of which there are few.
class PieceReader {
public:
    PieceReader(OccupancyForecast& forecast, const State& state, int seat)
        : forecast_(forecast), state_(state), self_(state.snakes[seat]) {}

    void read(const Piece& piece) {
        using Reading = std::pair<PieceKind, void (PieceReader::*)(const Piece&)>;
        static constexpr std::array readings{
            Reading{piece_kinds::hedge, &PieceReader::read_hedge},
            Reading{piece_kinds::sprout, &PieceReader::read_hedge},
            Reading{piece_kinds::clay, &PieceReader::read_clay},
            Reading{piece_kinds::arrow, &PieceReader::read_arrow},
            Reading{piece_kinds::gate, &PieceReader::read_diversion},
            Reading{piece_kinds::bridge, &PieceReader::read_diversion},
            Reading{piece_kinds::shield, &PieceReader::read_shield},
            Reading{piece_kinds::number, &PieceReader::read_number},
            Reading{piece_kinds::mine, &PieceReader::read_mine},
            Reading{piece_kinds::key, &PieceReader::read_key},
            Reading{piece_kinds::scrap, &PieceReader::read_scrap},
            Reading{piece_kinds::hunter, &PieceReader::read_hunter},
            Reading{piece_kinds::fed_hunter, &PieceReader::read_fed_hunter}};
        const auto reading = std::ranges::find(readings, piece.kind, &Reading::first);
        if (reading != readings.end()) {
            (this->*reading->second)(piece);
        } else if (piece.kind.tile == Tile::piece && piece.kind != piece_kinds::crate) {
            forecast_.shut(piece.cell);
        }
    }

private:
    /// For the head or its twin, as if nothing were in the way.
    int steps_to(Cell cell) const {
        const Cell image = state_.grid.cell_at(forecast_.image(forecast_.spot(cell)));
        return std::min(distance(state_.grid, self_.head(), cell),
                        distance(state_.grid, self_.head(), image));
    }

    /// Clay and sprouts stay soft for a head that is near and comes straight to them.
    int hardens_at(const Piece& piece) const {
        constexpr int near = 3;
        const int steps = steps_to(piece.cell);
        return piece.kind.tile == Tile::free && steps <= near ? steps + 2 : 0;
    }

    void read_hedge(const Piece& hedge) {
        const CellForecast& beside = forecast_[forecast_.spot(*hedge.link)];
        // The forecast has no time for a segment that can be crossed, which may be any.
        const int tail_passes = beside.owner != nobody ? beside.opens : self_.length();
        forecast_.close(hedge.cell, {hardens_at(hedge), tail_passes + 1, beside.owner});
    }

    void read_clay(const Piece& clay) { forecast_.close(clay.cell, {.from = hardens_at(clay)}); }

    void read_arrow(const Piece& arrow) {
        if (arrow.value && *arrow.value < steps_to(arrow.cell)) {
            return;
        }
        forecast_.bar_entry(arrow.cell, opposite(*arrow.direction));
        for (const Direction way : directions) {
            if (way != arrow.direction) {
                forecast_.links().bar_exit(forecast_.spot(arrow.cell), way);
            }
        }
    }

    void read_diversion(const Piece& piece) {
        for (const Direction way : directions) {
            const Destination to = arrival(state_, self_, piece.cell, way);
            // The forecast takes a head through a portal by itself.
            const bool by_portal = to.via && state_.rules.modes.has(Mode::portals) &&
                                   state_.grid[*to.via] == Tile::food && to.tile == Tile::food;
            forecast_.links().divert(forecast_.spot(piece.cell), way,
                                     forecast_.spot(by_portal ? *to.via : to.cell));
        }
        // Only a leap with nowhere to land ends on a bridge. A twin passes over its own.
        if (piece.kind.tile == Tile::piece) {
            forecast_[forecast_.spot(piece.cell)].shuts = 0;
        }
    }

    void read_shield(const Piece& shield) {
        for (const Direction side : directions) {
            if (!shield.has_side(side)) {
                continue;
            }
            forecast_.bar_entry(shield.cell, opposite(side));
            // The snake will need that cell to get away by.
            if (const auto beside = state_.grid.neighbour(shield.cell, side)) {
                forecast_[forecast_.spot(*beside)].kept_clear = true;
            }
        }
    }

    void read_number(const Piece& number) {
        if (number.value != number_due(state_)) {
            forecast_.shut(number.cell);
        }
    }

    /// A mine that the head is about to come by is taken to be lit when it does.
    void read_mine(const Piece& mine) {
        constexpr int foresight = 2;
        const std::vector square = cells_round_mine(state_.grid, mine.cell);
        int first_step_inside = never;
        for (const Cell cell : square) {
            first_step_inside = std::min(first_step_inside, steps_to(cell));
        }
        forecast_.close(mine.cell, {.until = mine.value ? *mine.value + 1 : never});
        if (mine.value || first_step_inside <= foresight) {
            const int blast = mine.value.value_or(first_step_inside + fuse_steps);
            for (const Cell cell : square) {
                forecast_.close(cell, {.from = blast, .until = blast + 1, .is_a_blast = true});
            }
        }
    }

    void read_key(const Piece& key) { forecast_.offer(key.cell, points_per_food); }

    void read_scrap(const Piece& scrap) {
        if (steps_to(scrap.cell) < *scrap.value) {
            forecast_.offer(scrap.cell, points_per_food / 2, 1);
        }
    }

    /// It flees as fast as a snake can follow, but a head moves first.
    void read_hunter(const Piece& hunter) {
        if (steps_to(hunter.cell) == 1) {
            forecast_.offer(hunter.cell, worth_of_a_hunter);
        }
    }

    /// It flees at half pace, so a chase is twice as long as the gap at worst.
    void read_fed_hunter(const Piece& hunter) {
        if (2 * steps_to(hunter.cell) <= *hunter.value) {
            forecast_.offer(hunter.cell, worth_of_a_hunter);
        }
    }

    /// Its own points, and those of the bite that it will not take.
    static constexpr int worth_of_a_hunter = 2 * points_per_food;

    OccupancyForecast& forecast_;
    const State& state_;
    const Snake& self_;
};

/// Each cell of the track is closed from when the echo's head gets there until its tail leaves.
void foresee_echo(OccupancyForecast& forecast, const State& state, int seat) {
    const Echo& echo = state.echoes[seat];
    const int length = state.snakes[seat].length();
    const auto close = [&](const Segment& segment, int arrives) {
        if (is_solid(state.rules.modes, segment)) {
            forecast.close(segment.cell,
                           {arrives + 1, arrives + length, static_cast<std::uint8_t>(seat)});
        }
    };
    for (int arrives = 0; const Segment& segment : echo.body) {
        close(segment, arrives--);
    }
    for (int arrives = std::max(static_cast<int>(echo.track.size()), length);
         const Segment& segment : echo.track) {
        close(segment, arrives--);
    }
}

/// A snake that has passed the way in to a prize, and lies round it, would only coil tighter by
/// trying again. It leaves the prize until its body has moved on.
void leave_if_coiled_round(OccupancyForecast& forecast, const State& state, int seat, Cell prize) {
    const CellIndex spot = forecast.spot(prize);
    int sides_covered = 0;
    bool covers_a_way_in = false;
    for (const Direction way : directions) {
        const auto side = state.grid.neighbour(prize, opposite(way));
        if (side && forecast[forecast.spot(*side)].owner == seat &&
            side != state.snakes[seat].head()) {
            ++sides_covered;
            covers_a_way_in =
                covers_a_way_in || forecast.links().next(forecast.spot(*side), way) == spot;
        }
    }
    if (sides_covered >= 2 && covers_a_way_in &&
        distance(state.grid, state.snakes[seat].head(), prize) > 1) {
        forecast[spot].worth = forecast[forecast.image(spot)].worth = 0;
    }
}

/// The exit once it is open, and the bare cells of a room that the first snake is long enough for.
void offer_the_goal(OccupancyForecast& forecast, const State& state) {
    const auto progress = goal_progress(state);
    if (!progress) {
        return;
    }
    const bool is_open = is_exit_open(state);
    const bool can_fill = state.snakes.front().length() >= progress->needed;
    for (const Piece& piece : state.pieces) {
        if ((piece.kind == piece_kinds::exit && is_open) ||
            (piece.kind == piece_kinds::room && can_fill &&
             state.grid[piece.cell] != Tile::snake)) {
            forecast.offer(piece.cell, worth_of_the_goal);
        }
    }
}

}  // namespace

void foresee_modes(OccupancyForecast& forecast, const State& state, int seat) {
    PieceReader reader(forecast, state, seat);
    for (const Piece& piece : state.pieces) {
        if (piece.kind.tile != Tile::wall) {
            reader.read(piece);
        }
    }
    for (int other = 0; other < std::ssize(state.echoes); ++other) {
        if (state.snakes[other].alive) {
            foresee_echo(forecast, state, other);
        }
    }
    if (modes_in_play(state).has(Mode::crates)) {
        plan_pushes(forecast, state, seat);
    }
    if (seat == 0) {
        offer_the_goal(forecast, state);
    }
    forecast.links().follow_signs();
    for (const Piece& piece : state.pieces) {
        if (piece.kind == piece_kinds::shield || piece.kind == piece_kinds::crate) {
            leave_if_coiled_round(forecast, state, seat, piece.cell);
        }
    }
}

bool makes_prizes_awkward(Modes modes) {
    return modes.has(Mode::crates) || modes.has(Mode::shields) || modes.has(Mode::hedges);
}

bool meals_change_bodies(Modes modes) {
    return modes.has(Mode::flip) || modes.has(Mode::layers);
}

Snake after_a_meal(Modes modes, Snake snake, Segment head) {
    for (Segment& segment : snake.body) {
        segment.faint = modes.has(Mode::layers) && !segment.faint;
    }
    snake.body.push_front(head);
    snake.heading = head.entered;
    return modes.has(Mode::flip) ? turned_round(std::move(snake)) : snake;
}

int room_taken(Modes modes, const Snake& snake) {
    const int copies = 1 + (modes.has(Mode::echo) ? 1 : 0) + (modes.has(Mode::hedges) ? 1 : 0);
    return copies * (snake.length() + snake.growing);
}

}  // namespace snake::bots::rival
