#include "ui/snake/course.hpp"

#include <algorithm>
#include <cmath>
#include <iterator>

#include "snake/queries.hpp"
#include "ui/board/board_layout.hpp"
#include "ui/easing.hpp"

namespace snake::ui {
namespace {

bool shapes_a_body(Modes modes) {
    return modes.has(Mode::holes) || modes.has(Mode::layers) || modes.has(Mode::gates) ||
           modes.has(Mode::bridges) || modes.has(Mode::scraps);
}

/// The board as it bears on a figure. A twin jumps, and can be crossed, where its snake does.
class Terrain {
public:
    Terrain(const State& state, Figure::Role role)
        : state_(state), is_turned_(role == Figure::Role::twin) {}

    Cell square(Cell cell) const {
        return is_turned_ ? half_turned(state_.grid.size(), cell) : cell;
    }

    int swerve(Cell from, const Segment& to) const {
        const Cell ahead = shifted(from, to.entered);
        if (!state_.rules.modes.has(Mode::gates)) {
            return 0;
        }
        return static_cast<int>(shifted(ahead, clockwise(to.entered)) == to.cell) -
               static_cast<int>(shifted(ahead, anticlockwise(to.entered)) == to.cell);
    }

    /// The last segment has none behind it to tell where it came from.
    int swerve(const Segment& last) const {
        if (!state_.rules.modes.has(Mode::gates)) {
            return 0;
        }
        const Piece* gate = find_piece(state_, piece_kinds::gate, square(last.cell));
        return gate == nullptr ? 0
                               : turn_sign(last.entered, *gate->direction) * (is_turned_ ? 1 : -1);
    }

    /// Those that were leapt, from `to` backwards.
    std::vector<Cell> bridges_between(Cell from, const Segment& to) const {
        std::vector<Cell> run;
        if (!modes_in_play(state_).has(Mode::bridges)) {
            return run;
        }
        const Grid& grid = state_.grid;
        const Direction back = opposite(to.entered);
        auto cell = grid.neighbour(to.cell, back);
        while (cell && cell != from && cell != to.cell && grid[square(*cell)] == Tile::piece) {
            run.push_back(*cell);
            cell = grid.neighbour(*cell, back);
        }
        return cell == from ? run : std::vector<Cell>{};
    }

private:
    const State& state_;
    bool is_turned_;
};

}  // namespace

Course::Course(const State& previous, const State& state, const Figure& figure, float progress)
    : before_(&figure.before),
      now_(&figure.now),
      has_stepped_(now_->alive && now_->gait != Gait::waited && state.steps != previous.steps),
      is_moving_(has_stepped_ && now_->gait != Gait::stopped),
      vacated_(has_stepped_ ? std::max(before_->length() + (is_moving_ ? 1 : 0) - now_->length(), 0)
                            : 0),
      lag_(is_moving_ ? 1 - progress : 0),
      segments_(now_->body.size() + vacated_),
      size_(segments_) {
    if (shapes_a_body(modes_in_play(state))) {
        trace(state, figure.role, progress);
    }
}

bool Course::is_teleport(const Grid& grid, std::size_t index) const {
    const Stretch to = (*this)[index];
    return index + 1 < size_ && to.swerve == 0 &&
           grid.neighbour((*this)[index + 1].cell, to.entered) != to.cell;
}

void Course::trace(const State& state, Figure::Role role, float progress) {
    const Terrain terrain(state, role);
    const auto add = [&](std::size_t index, Cell cell, int swerve) {
        const float solidity = role == Figure::Role::ghost
                                   ? 1
                                   : solidity_of(index, terrain.square(cell), state, progress);
        stretches_.push_back({cell, segment(index).entered, swerve, solidity});
    };
    stretches_.reserve(segments_);
    int leapt = 0;
    for (std::size_t index = 0; index + 1 < segments_; ++index) {
        const Cell behind = segment(index + 1).cell;
        add(index, segment(index).cell, terrain.swerve(behind, segment(index)));
        for (const Cell bridge : terrain.bridges_between(behind, segment(index))) {
            add(index, bridge, 0);
            leapt += index == 0 && is_moving_ ? 1 : 0;
            vacated_ += index + 1 >= now_->body.size() ? 1 : 0;
        }
    }
    const Segment& last = segment(segments_ - 1);
    add(segments_ - 1, last.cell, terrain.swerve(last));

    // A leap is drawn as so many quick steps, and the course begins with the one under way.
    is_leaping_ = leapt > 0;
    lag_ *= static_cast<float>(leapt + 1);
    const int unreached = std::min(static_cast<int>(lag_), leapt);
    lag_ -= static_cast<float>(unreached);
    stretches_.erase(stretches_.begin(), std::next(stretches_.begin(), unreached));
    size_ = stretches_.size();
}

float Course::solidity_of(std::size_t index, Cell square, const State& state,
                          float progress) const {
    const Modes modes = state.rules.modes;
    // A dead rival falls apart into the food that it leaves.
    if (!now_->alive && modes.has(Mode::scraps) && state.snakes.size() > 1) {
        return index % 2 == 0 ? 1 : 0;
    }
    const auto of = [&](const Segment& part) {
        return is_solid(modes, {square, part.entered, part.faint}) ? 1.F : 0.F;
    };
    const bool was_there = is_moving_ && index > 0 && index <= before_->body.size();
    return std::lerp(of(was_there ? before_->body[index - 1] : segment(index)), of(segment(index)),
                     ramp(progress, 0.3F, 1));
}

}  // namespace snake::ui
