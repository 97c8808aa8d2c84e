#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "snake/state.hpp"

namespace snake::ui {

/// Anything that is drawn as a snake, on its way through a step.
struct Figure {
    enum class Role : std::uint8_t {
        snake,  ///< The one that its seat steers.
        twin,
        echo,
        ghost,  ///< Of another round, so nothing of it is in the way.
    };

    const Snake& before;
    const Snake& now;
    std::size_t seat = 0;
    Role role = Role::snake;
    std::optional<Direction> next_turn;

    /// The same figure in another shape.
    Figure between(const Snake& from, const Snake& to) const {
        return {from, to, seat, role, next_turn};
    }
};

}  // namespace snake::ui
