#pragma once

#include <array>
#include <bitset>
#include <cstdint>
#include <optional>
#include <vector>

#include "match/time.hpp"
#include "snake/state.hpp"
#include "ui/board/board_layout.hpp"
#include "ui/canvas.hpp"
#include "ui/snake/course.hpp"

namespace snake::ui {

/// A snake took something a moment ago.
struct Bite {
    std::size_t seat = 0;
    Duration age{};
};

/// A food, an item or a piece came onto the board a moment ago.
struct Arrival {
    Cell cell;
    Duration age{};
    std::optional<Cell> from;  ///< Where it flies from, if it does not just pop up.
};

/// What a frame shows: an interpolation between two states.
struct Moment {
    const State& previous;
    const State& state;
    float progress = 1;
    Duration since_end{};  ///< For how long the round has been over or won.
    std::array<std::optional<Direction>, max_seats> next_turns{};
    std::vector<Bite> bites;  ///< The oldest first.
    std::vector<Arrival> arrivals;
    std::bitset<max_seats> rivals;  ///< The seats of a match that nobody here steers.
};

/// The snake that a seat steers.
inline Figure figure_of(const Moment& moment, std::size_t seat) {
    return {moment.previous.snakes[seat], moment.state.snakes[seat], seat, Figure::Role::snake,
            moment.next_turns[seat]};
}

inline Course course_of(const Moment& moment, const Figure& figure) {
    return {moment.previous, moment.state, figure, moment.progress};
}

/// For how long a snake in a match has been dead, or back on the board.
Duration time_since_change(const Moment& moment, std::size_t seat);

/// Where motion is calm, snakes go on their way and nothing else moves.
enum class Motion : std::uint8_t { lively, calm };

/// Calm for a player who asks for less motion, and in a skin that moves cell by cell.
inline Motion motion_of(const Canvas& canvas) {
    return canvas.accessibility().reduced_motion || canvas.theme().movement == Movement::step
               ? Motion::calm
               : Motion::lively;
}

/// A skin that moves cell by cell shows each step as finished.
inline Moment as_shown(Moment moment, const Theme& theme) {
    if (theme.movement == Movement::step) {
        moment.progress = 1;
    }
    return moment;
}

/// For this long after a crash, all stands still.
inline constexpr Duration freeze_time = std::chrono::milliseconds(60);

/// By then the shake that follows the freeze has ended.
inline constexpr Duration crash_time = freeze_time + std::chrono::milliseconds(250);

/// How long anything goes on moving after a crash or a win.
inline constexpr Duration daze_time = std::chrono::milliseconds(1400);

/// How far the first snake has gone down the exit that won it the round, each from 0 to 1.
struct Slip {
    float head = 0;
    float body = 0;
};

/// Where motion is calm, the snake stays as it ended.
Slip slip_of(const Canvas& canvas, const Moment& moment);

/// The step, in cells, by which a snake came to a stretch from the one behind it.
inline gfx::Vec stride_to(const Stretch& stretch) {
    const gfx::Vec forwards = vector_of(stretch.entered);
    return forwards + forwards.normal() * static_cast<float>(stretch.swerve);
}

/// A snake as it looks at one moment.
///
/// Its centre line runs through the middles of cell borders, straight or in quarter circles.
/// Distances on it are in pixels, backwards from the border by which the head came into its cell.
/// A straight neck joins the line to the head, so at the end of a step the snake looks the same
/// whichever way it goes next, and a late turn never makes it jump.
///
/// Through a gate the line runs straight from the centre of one cell to that of the next, and
/// that slant counts as the length of one cell.
struct Pose {
    int lag = 0;   ///< How far the snake is behind its state.
    int neck = 0;  ///< Where the neck leaves the line.
    int neck_length = 0;
    int tip = 0;
    int slid = 0;   ///< How far the body has gone on while the head stood still.
    gfx::Vec nape;  ///< Where the neck ends, under the head.
    int nape_degrees = 0;
    gfx::Vec head;
    int head_degrees = 0;
    int head_percent = 100;
    gfx::Vec gaze;    ///< A unit vector.
    float mouth = 0;  ///< From 0, shut, to 1.
};

Pose pose_of(const Moment& moment, const Figure& figure, const Course& course,
             const BoardLayout& layout, Motion motion);

/// Of the snake that a seat steers.
Pose pose_of(const Moment& moment, std::size_t seat, const BoardLayout& layout,
             Motion motion = Motion::lively);

/// Where a seat's head is drawn, for what must keep off it or point at it.
inline gfx::Vec face_of(const Canvas& canvas, const Moment& moment, std::size_t seat,
                        const BoardLayout& layout) {
    return pose_of(as_shown(moment, canvas.theme()), seat, layout, Motion::calm).head;
}

}  // namespace snake::ui
