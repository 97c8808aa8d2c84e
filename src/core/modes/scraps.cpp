#include <algorithm>
#include <vector>

#include "core/board.hpp"

namespace snake {
namespace {

bool is_a_cut(const Move& move) {
    return move.fate == Fate::moves && move.to.tile == Tile::snake &&
           move.to.passage == Passage::harmful;
}

/// They last long enough to be gathered.
void cut_off_tail(State& state, const Move& move, EventList& events) {
    Snake& snake = *move.snake;
    const auto bitten =
        std::ranges::find(snake.body.begin() + 1, snake.body.end(), snake.head(), &Segment::cell);
    const auto lost = static_cast<int>(snake.body.end() - bitten);
    for (int left = lost; left > 0; --left) {
        const Segment segment = snake.body.back();
        remove_tail(state, snake);
        if (state.grid[segment.cell] == Tile::free) {
            lay_piece(state, {piece_kinds::scrap, segment.cell, segment.entered, 0,
                              2 * (steps_across(state) + lost)});
        }
    }
    ++snake.cuts;
    events.push_back({EventKind::cut, move.seat, snake.head(), piece_kinds::scrap});
}

/// On every second segment, so that a long snake does not flood the board.
void leave_food_where_snakes_died(State& state, const EventList& events) {
    std::vector<Cell> cells;
    for (const Event& event : events) {
        if (event.kind == EventKind::died) {
            const Snake& snake = state.snakes[*event.seat];
            for (int index = 0; index < snake.length(); index += 2) {
                cells.push_back(snake.body[index].cell);
            }
        }
    }
    std::ranges::sort(cells);
    for (const Cell cell : cells) {
        if (state.grid[cell] == Tile::free) {
            put_food(state, {cell});
        }
    }
}

class Scraps final : public ModeRule {
    void check_entry(const State& state, const Snake& snake, Direction /*way*/,
                     Destination& to) const override {
        if (to.tile == Tile::snake && to.passage == Passage::blocked && state.snakes.size() == 1 &&
            snake.cuts < cuts_allowed && to.cell != snake.head()) {
            to.passage = Passage::harmful;
        }
    }

    /// Whoever gathers the last scrap before they rot has that cut back.
    void after_move(State& state, const StepResult& step) const override {
        for (const Move& move : step.survivors) {
            if (is_a_cut(move)) {
                cut_off_tail(state, move, step.events);
            } else if (move.took(piece_kinds::scrap)) {
                ++move.snake->growing;
                if (find_piece(state, piece_kinds::scrap) == nullptr && move.snake->cuts > 0) {
                    --move.snake->cuts;
                    step.events.push_back(
                        {EventKind::changed, move.seat, move.piece->cell, piece_kinds::scrap});
                }
            }
        }
    }

    void spawn(State& state, const StepResult& step) const override {
        age_pieces(state, piece_kinds::scrap);
        if (state.snakes.size() > 1) {
            leave_food_where_snakes_died(state, step.events);
        }
    }
};

}  // namespace

const ModeRule& scraps_rule() {
    static constexpr Scraps rule;
    return rule;
}

}  // namespace snake
