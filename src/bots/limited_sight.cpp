#include "bots/limited_sight.hpp"

#include <algorithm>
#include <utility>

#include "snake/queries.hpp"

namespace snake::bots {
namespace {

/// Portals are paired by their places in the list, so one without a partner is paired with itself.
void list_alone(State& state, const Food& food) {
    state.food.insert(state.food.end(), state.rules.modes.has(Mode::portals) ? 2 : 1, food);
}

/// Lays food on a free cell, to draw a bot there. As a portal, it leads nowhere else.
void imagine_food(State& state, Cell cell) {
    state.grid[cell] = Tile::food;
    list_alone(state, {cell});
}

/// Of the unlit free cells, the first with the lowest `rank(Cell)`.
template <typename Rank>
std::optional<Cell> best_dark_cell(const State& seen, Rank rank) {
    std::optional<Cell> best;
    for (const Cell cell : seen.grid.find_all(Tile::free)) {
        if ((!best || rank(cell) < rank(*best)) && !is_lit(seen, cell)) {
            best = cell;
        }
    }
    return best;
}

void hide_food(State& state) {
    const std::vector<Food> all = std::exchange(state.food, {});
    for (std::size_t index = 0; index < all.size(); ++index) {
        const Food& food = all[index];
        const auto twin = twin_index(state.rules.modes, index, all.size());
        if (!is_lit(state, food.cell)) {
            state.grid[food.cell] = Tile::free;
        } else if (twin && is_lit(state, all[*twin].cell)) {
            state.food.push_back(food);
        } else {
            list_alone(state, food);
        }
    }
}

void hide_items(State& state) {
    for (const Item& item : std::exchange(state.items, {})) {
        if (is_lit(state, item.cell)) {
            state.items.push_back(item);
        } else {
            state.grid[item.cell] = Tile::free;
        }
    }
}

/// Without the food that is due in sight, the lowest number that is would pass for it.
void wall_off_food_out_of_turn(State& state) {
    const auto due = number_due(state);
    std::erase_if(state.pieces, [&](const Piece& piece) {
        const bool is_out_of_turn = piece.kind == piece_kinds::number && piece.value != due;
        if (is_out_of_turn) {
            std::erase_if(state.food, [&](const Food& food) { return food.cell == piece.cell; });
            state.grid[piece.cell] = is_lit(state, piece.cell) ? Tile::wall : Tile::free;
        }
        return is_out_of_turn;
    });
}

/// Bricks stay, as all walls are known.
void hide_pieces(State& state) {
    std::erase_if(state.pieces, [&state](const Piece& piece) {
        const bool is_hidden = piece.kind.tile != Tile::wall && !is_lit(state, piece.cell);
        if (is_hidden && piece.kind.tile == Tile::piece) {
            state.grid[piece.cell] = Tile::free;
        }
        return is_hidden;
    });
}

bool shows_a_way_to_food(const State& seen) {
    return !seen.food.empty() || std::ranges::any_of(seen.pieces, [](const Piece& piece) {
        return piece.kind == piece_kinds::key || piece.kind == piece_kinds::crate;
    });
}

/// The middle of one square after another, row by row and back again. Seats start apart.
Cell patrol_point(const State& state, int seat) {
    // The side of the largest square that one head lights.
    const int beat = sight_radius(state).value() * 7 / 5;
    const int steps_at_a_post = beat + 1;
    const auto [width, height] = state.grid.size();
    const int columns = (width + beat - 1) / beat;
    const int rows = (height + beat - 1) / beat;
    const int tour = 2 * columns * rows;
    const std::int64_t head_start = seat * tour / static_cast<int>(state.snakes.size());
    const auto stage = static_cast<int>((state.steps / steps_at_a_post + head_start) % tour);
    const int post = std::min(stage, tour - 1 - stage);
    const int row = post / columns;
    const int column = row % 2 == 0 ? post % columns : columns - 1 - post % columns;
    return {(2 * column + 1) * width / (2 * columns), (2 * row + 1) * height / (2 * rows)};
}

int wrapped(int place, int side) {
    return (place % side + side) % side;
}

bool may_hide_food(const State& seen, Cell cell) {
    return seen.grid[cell] == Tile::free && !is_lit(seen, cell);
}

State guess_in_fog(const State& state, int seat) {
    State seen = as_seen(state);
    if (!shows_a_way_to_food(seen)) {
        const Cell post = patrol_point(seen, seat);
        const auto way_from_post = [&](Cell cell) { return distance(seen.grid, post, cell); };
        if (const auto cell = best_dark_cell(seen, way_from_post)) {
            imagine_food(seen, *cell);
        }
    }
    return seen;
}

class LimitedSight final : public Bot {
public:
    explicit LimitedSight(std::unique_ptr<Bot> bot) : bot_(std::move(bot)) {}

    Direction steer(const State& state, int seat) override {
        return sight_radius(state) ? bot_->steer(guess_in_fog(state, seat), seat)
                                   : bot_->steer(state, seat);
    }

private:
    std::unique_ptr<Bot> bot_;
};

}  // namespace

bool is_lit(const State& state, Cell cell) {
    return is_in_sight(state, cell, sight_radius(state).value());
}

State lit_part(State state, int seat) {
    if (!sight_radius(state)) {
        return state;
    }
    const auto hide = [&state](auto& things) {
        std::erase_if(things, [&state](const auto& thing) { return !is_lit(state, thing.cell); });
    };
    for (const Piece& piece : state.pieces) {
        if (piece.kind == piece_kinds::brick && !is_lit(state, piece.cell)) {
            state.grid[piece.cell] = Tile::free;
        }
    }
    hide(state.food);
    hide(state.items);
    hide(state.pieces);
    for (Echo& echo : state.echoes) {
        hide(echo.body);
    }
    for (int other = 0; other < std::ssize(state.snakes); ++other) {
        // A head stays, since it says where the light is, or where a snake was seen to die.
        std::deque<Segment> rest = state.snakes[other].body;
        rest.pop_front();
        if (other != seat) {
            hide(rest);
        }
        rest.push_front(state.snakes[other].body.front());
        state.snakes[other].body = std::move(rest);
    }
    return state;
}

State as_seen(State state) {
    wall_off_food_out_of_turn(state);
    hide_food(state);
    hide_items(state);
    hide_pieces(state);
    return state;
}

std::unique_ptr<Bot> with_limited_sight(std::unique_ptr<Bot> bot) {
    return std::make_unique<LimitedSight>(std::move(bot));
}

FogMemory::Belief FogMemory::look(const State& state, int seat) {
    if (state.steps != next_step_ || state.grid.size() != size_) {
        *this = {};
        size_ = state.grid.size();
        dark_since_.resize(size_.area());
    }
    next_step_ = state.steps + 1;
    note_light(state);

    Belief belief{as_seen(state)};
    belief.has_changed = recall_food(belief.state);
    if (!shows_a_way_to_food(belief.state)) {
        belief.has_changed = choose_search(belief.state, state.snakes[seat].head());
    } else {
        search_.reset();
    }
    return belief;
}

void FogMemory::note_light(const State& state) {
    const int radius = sight_radius(state).value();
    for (const Snake& snake : state.snakes) {
        const Cell head = snake.head();
        for (int y = head.y - radius; y <= head.y + radius; ++y) {
            for (int x = head.x - radius; x <= head.x + radius; ++x) {
                const Cell cell{wrapped(x, size_.width), wrapped(y, size_.height)};
                if (is_lit(state, cell)) {
                    dark_since_[state.grid.index(cell)] = next_step_;
                }
            }
        }
    }
}

/// Returns whether any of the lit food is new.
bool FogMemory::recall_food(State& seen) {
    const std::vector<Cell> known = std::exchange(food_, {});
    bool found = false;
    for (const Food& food : seen.food) {
        found = found || std::ranges::find(known, food.cell) == known.end();
        food_.push_back(food.cell);
    }
    for (const Cell cell : known) {
        if (may_hide_food(seen, cell)) {
            imagine_food(seen, cell);
            food_.push_back(cell);
        }
    }
    return found;
}

/// Returns whether the place to search is a new one.
bool FogMemory::choose_search(State& seen, Cell head) {
    const bool is_done = !search_ || !may_hide_food(seen, *search_);
    if (is_done) {
        search_ = best_dark_cell(seen, [&](Cell cell) {
            return std::pair(dark_since_[seen.grid.index(cell)], distance(seen.grid, head, cell));
        });
    }
    if (search_) {
        imagine_food(seen, *search_);
    }
    return is_done;
}

}  // namespace snake::bots
