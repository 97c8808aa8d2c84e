#include "ui/hud/card_placer.hpp"

#include <algorithm>
#include <cstdlib>
#include <tuple>

#include "match/round_kinds.hpp"
#include "snake/queries.hpp"
#include "ui/board/warps_view.hpp"

namespace snake::ui {

using gfx::Rect;

namespace {

/// A start card may be explaining these, and a board often has only one or two.
bool must_be_seen(const Piece& piece) {
    return piece.kind == piece_kinds::mine || piece.kind == piece_kinds::hunter ||
           piece.kind == piece_kinds::crate;
}

}  // namespace

std::vector<Cell> heads_of(const State& state) {
    std::vector<Cell> heads;
    for (const Snake& snake : state.snakes) {
        if (snake.alive || state.snakes.size() == 1) {
            heads.push_back(snake.head());
            if (state.rules.modes.has(Mode::mirror)) {
                heads.push_back(half_turned(state.grid.size(), snake.head()));
            }
        }
    }
    return heads;
}

std::vector<Cell> sought_cells(const State& state, std::size_t most) {
    std::vector<Cell> cells;
    const auto add_each = [&](const auto& things, auto is_sought) {
        for (auto thing = things.begin(); thing != things.end() && cells.size() < most; ++thing) {
            if (is_sought(*thing)) {
                cells.push_back(thing->cell);
            }
        }
    };
    add_each(state.food, [](const Food&) { return true; });
    add_each(state.items, [](const Item&) { return true; });
    add_each(state.pieces, [](const Piece& piece) {
        return piece.kind.role == PieceRole::serving || piece.kind.role == PieceRole::prize ||
               piece.kind == piece_kinds::goal || piece.kind == piece_kinds::exit ||
               piece.kind == piece_kinds::room || piece.kind == piece_kinds::faint_food;
    });
    return cells;
}

CardPlacer::CardPlacer(const Canvas& canvas, const State& state, const BoardLayout& layout)
    : layout_(layout),
      board_(state.grid.size()),
      sight_(sight_radius(state)),
      margin_(std::max(layout.pixels(0.2F), canvas.px(6))),
      sums_(static_cast<std::size_t>(stride_) * (board_.height + 1)) {
    for (const Cell head : heads_of(state)) {
        keep_off(layout.rect_of(head).grown(std::max(layout.cell, canvas.px(16))));
    }
    has_ended(state.phase) ? count_last_moment(state) : count_food_and_snakes(state);
    if (state.phase == Phase::ready) {
        count_pieces_and_warps(state);
    }
    for (std::size_t index = stride_; index < sums_.size(); ++index) {
        if (index % stride_ == 0) {
            continue;
        }
        for (const auto kind : {&Things::food, &Things::snake, &Things::lesser}) {
            sums_[index].*kind += sums_[index - 1].*kind + sums_[index - stride_].*kind -
                                  sums_[index - stride_ - 1].*kind;
        }
    }
}

void CardPlacer::count(const State& state, Cell cell, int Things::*kind) {
    // A card that dodged what the fog hides would give it away.
    if (board_.contains(cell) && (!sight_ || is_in_sight(state, cell, *sight_))) {
        ++(at(cell).*kind);
    }
}

void CardPlacer::count_food_and_snakes(const State& state) {
    for (const Cell cell : sought_cells(state)) {
        count(state, cell, &Things::food);
    }
    for (const Echo& echo : state.echoes) {
        for (const Segment& segment : echo.body) {
            count(state, segment.cell, &Things::snake);
        }
    }
    for (const Snake& snake : state.snakes) {
        if (!snake.alive && state.snakes.size() > 1) {
            continue;
        }
        for (const Segment& segment : snake.body) {
            count(state, segment.cell, &Things::snake);
            if (state.rules.modes.has(Mode::mirror)) {
                count(state, half_turned(board_, segment.cell), &Things::snake);
            }
        }
        constexpr int cells_ahead = 5;
        for (int ahead = 1; !match::is_match(state) && ahead <= cells_ahead; ++ahead) {
            count(state, shifted(snake.head(), snake.heading, ahead), &Things::lesser);
        }
    }
}

/// There is no way left to plan, so a result need not flee from all the rest.
void CardPlacer::count_last_moment(const State& state) {
    constexpr int neck = 6;
    if (state.snakes.size() > 1 || state.phase == Phase::won) {
        return;
    }
    const Snake& snake = state.snakes.front();
    for (int index = 0; index < std::min(snake.length(), neck); ++index) {
        count(state, snake.body[index].cell, &Things::snake);
    }
}

void CardPlacer::count_pieces_and_warps(const State& state) {
    for (const Piece& piece : state.pieces) {
        count(state, piece.cell, must_be_seen(piece) ? &Things::food : &Things::lesser);
    }
    for (const WarpEnd& end : warp_ends(state.grid)) {
        count(state, {end.cells.x, end.cells.y}, &Things::lesser);
    }
}

CardPlacer::Things CardPlacer::under(Rect bounds) const {
    const Rect part = bounds.grown(margin_).intersection(layout_.rect);
    if (part.empty()) {
        return {};
    }
    const Rect pixels = part.moved(-layout_.rect.x, -layout_.rect.y);
    const int left = pixels.x / layout_.cell;
    const int right = (pixels.right() - 1) / layout_.cell + 1;
    const int top = pixels.y / layout_.cell * stride_;
    const int bottom = ((pixels.bottom() - 1) / layout_.cell + 1) * stride_;
    const auto total = [&](int Things::*kind) {
        return sums_[bottom + right].*kind - sums_[bottom + left].*kind - sums_[top + right].*kind +
               sums_[top + left].*kind;
    };
    return {total(&Things::food), total(&Things::snake), total(&Things::lesser)};
}

CardPlacer::Cost CardPlacer::cost_of(Rect bounds, gfx::Point wished) const {
    int head_pixels = 0;
    for (const Rect head : heads_) {
        if (const Rect hidden = head.intersection(bounds); !hidden.empty()) {
            head_pixels += hidden.width * hidden.height;
        }
    }
    const Things things = under(bounds);
    // A card looks more at ease above or below the middle than beside it.
    const int detour =
        3 * std::abs(bounds.centre().x - wished.x) + std::abs(bounds.centre().y - wished.y);
    // Where there is much wherever it goes, a little less is not worth leaving the middle for.
    constexpr int much_food = 4;
    constexpr int much_snake = 12;
    return {head_pixels, std::min(things.food, much_food), std::min(things.snake, much_snake),
            detour + things.lesser * 20 * margin_};
}

Rect CardPlacer::cheapest(gfx::Size size, const Wish& wish) const {
    constexpr int stops = 40;
    const Rect& room = wish.within;
    const int spare_width = std::max(room.width - size.width, 0);
    const int spare_height = std::max(room.height - size.height, 0);
    Rect wished = Rect::around(wish.centre, size);
    wished.x = std::clamp(wished.x, room.x, room.x + spare_width);
    wished.y = std::clamp(wished.y, room.y, room.y + spare_height);

    Rect best = wished;
    Cost least = cost_of(best, wish.centre);
    if (least == Cost{}) {
        return best;
    }
    // Stop -1 stands for the wished row or column.
    for (int row = -1; row <= stops; ++row) {
        for (int column = -1; column <= stops; ++column) {
            const Rect place{column < 0 ? wished.x : room.x + spare_width * column / stops,
                             row < 0 ? wished.y : room.y + spare_height * row / stops, size.width,
                             size.height};
            if (const Cost cost = cost_of(place, wish.centre); cost < least) {
                least = cost;
                best = place;
            }
        }
    }
    return best;
}

Rect CardPlacer::better_of(Rect one, Rect other, Rect card) const {
    const auto faults = [&](Rect bounds) {
        const int overlap = bounds.overlaps(card) ? bounds.intersection(card).height : 0;
        return std::pair(overlap, cost_of(bounds, bounds.centre()).head_pixels);
    };
    return faults(other) < faults(one) ? other : one;
}

CardPlacer::Place CardPlacer::find(const Wish& wish) const {
    const auto faults = [&](Rect bounds) {
        const Cost cost = cost_of(bounds, wish.centre);
        const int overflow =
            std::max({bounds.width - wish.within.width, bounds.height - wish.within.height, 0});
        return std::tuple(overflow, cost.head_pixels > 0, cost.food > 0, cost.snake > 0);
    };
    Place best{cheapest(wish.size_at(1), wish)};
    for (int tenths = 9; tenths >= gfx::to_pixel(wish.least_zoom * 10) &&
                         faults(best.bounds) > std::tuple(0, false, false, false);
         --tenths) {
        const float zoom = static_cast<float>(tenths) / 10;
        if (const Rect smaller = cheapest(wish.size_at(zoom), wish);
            faults(smaller) < faults(best.bounds)) {
            best = {smaller, zoom};
        }
    }
    return best;
}

}  // namespace snake::ui
