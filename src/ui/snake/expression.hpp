#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "ui/snake/pose.hpp"

namespace snake::ui {

enum class Face : std::uint8_t { plain, blinking, worried, happy, dazed };

/// A swelling of the body, as a meal or a shudder goes down it.
struct Lump {
    float cells_behind_head = 0;
    float size = 1;  ///< From 0 to 1.
};

/// How a snake shows what is happening to it. A `Pose` says where it is.
struct Expression {
    Face face = Face::plain;
    float tongue = 0;        ///< From 0, in, to 1.
    float head_stretch = 0;  ///< Below 0 it is squashed; 1 would double its length.
    bool boosting = false;
    std::vector<Lump> lumps;  ///< At least three cells apart.

    /// The one that reaches into the cell's length of body whose middle is this far back.
    std::optional<Lump> lump_near(float cells_behind_head) const;
};

/// How long a meal can be seen going down.
inline constexpr Duration swallow_time = std::chrono::milliseconds(750);

/// Whether the round has ended with this seat as its winner.
bool has_won(const State& state, std::size_t seat);

/// Where motion is calm, only the face at the end of a round changes.
Expression expression_of(const Moment& moment, std::size_t seat, Motion motion = Motion::lively);

}  // namespace snake::ui
