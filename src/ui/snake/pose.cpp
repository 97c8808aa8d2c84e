#include "ui/snake/pose.hpp"

#include <limits>

#include "snake/queries.hpp"
#include "ui/board/food_view.hpp"
#include "ui/easing.hpp"

namespace snake::ui {
namespace {

using namespace std::chrono_literals;
using gfx::Vec;

/// How far the head turns towards a press before the step that takes it.
constexpr float look_degrees = 16;
constexpr int crash_degrees = 80;
constexpr float lunge_cells = 0.16F;
constexpr float recoil_cells = 0.24F;
constexpr int slant_degrees = 45;
constexpr float leap_growth = 0.3F;

/// The way from a point to the nearest copy of a cell; a wrapping board repeats for ever.
Vec way_to(Cell cell, Vec from, Edges edges, const BoardLayout& layout) {
    const Vec way = layout.centre_of(cell) - from;
    const Vec board = Vec::of(layout.rect.width, layout.rect.height);
    const auto shortest = [](float length, float span) {
        return std::abs(length) > span / 2 ? length - std::copysign(span, length) : length;
    };
    return edges == Edges::wrap ? Vec{shortest(way.x, board.x), shortest(way.y, board.y)} : way;
}

/// The head keeps to the straight line between two cells' centres. In a bend the neck is the
/// tangent from there to the quarter circle, which it has gone round by the middle of the step.
void place_head(Pose& pose, const Stretch& head, int bend, const BoardLayout& layout) {
    const float behind = static_cast<float>(pose.lag) / layout.length(1);
    pose.nape = layout.centre_of(head.cell) - stride_to(head) * layout.length(behind);
    pose.nape_degrees = degrees_of(head.entered);
    pose.neck = pose.lag;
    pose.neck_length = layout.cell / 2;
    if (bend != 0) {
        const float arc_left =
            std::atan(std::max(2 * behind - 1, 0.F)) * 4 / std::numbers::pi_v<float>;
        pose.nape_degrees += bend * gfx::to_pixel(90 * arc_left);
        pose.neck = layout.pixels(arc_left);
        pose.neck_length = layout.pixels(std::abs(behind - 0.5F));
    }
    pose.head = pose.nape;
    pose.head_degrees = pose.nape_degrees;
}

/// In a gate and just past it, the neck keeps to the line as far back as the last cell's centre.
void keep_neck_to_slant(Pose& pose, const Stretch& head, const BoardLayout& layout) {
    const int half = layout.cell / 2;
    pose.neck = std::min(pose.lag, half);
    pose.neck_length = pose.neck - pose.lag + half;
    pose.nape_degrees = degrees_of(head.entered) + head.swerve * slant_degrees;
    const float swing = there_and_back(static_cast<float>(pose.lag) / layout.length(1));
    pose.head_degrees += head.swerve * gfx::to_pixel(slant_degrees * swing);
}

/// Opens the mouth for food ahead, and follows the nearest food with the eyes.
void watch_food(Pose& pose, Vec forwards, const Moment& moment, const BoardLayout& layout) {
    if (is_crowded(moment.state)) {
        return;
    }
    const auto way_to_food = [&](const Food& food) {
        return way_to(food.cell, pose.head, moment.state.rules.edges, layout) *
               (1 / layout.length(1));
    };
    const auto appetite = [&](const Food& food) {
        const Vec way = way_to_food(food);
        constexpr float reach = 2.9F;
        return way.dot(way) < reach * reach
                   ? ramp(way.length(), reach, 1.5F) * ramp(way.dot(forwards), 0, 0.6F)
                   : 0;
    };
    // The last state's food is what is still on the screen; the new fades in with the step.
    for (const Food& food : moment.previous.food) {
        pose.mouth = std::max(pose.mouth, appetite(food));
    }
    // The eyes must not give away food that the fog hides.
    float nearest =
        static_cast<float>(sight_radius(moment.state).value_or(std::numeric_limits<int>::max()));
    for (const Food& food : moment.state.food) {
        pose.mouth = std::max(pose.mouth, appetite(food) * moment.progress);
        const Vec way = way_to_food(food);
        if (way.dot(way) < nearest * nearest && way.length() > 0) {
            nearest = way.length();
            pose.gaze = way * (1 / nearest);
        }
    }
}

float recoil(Duration age) {
    return ease_out(ramp(age, freeze_time, crash_time));
}

int crash_side(const Snake& snake) {
    return turn_sign(snake.body.front().entered, snake.heading);
}

void crash(Pose& pose, const Snake& snake, Duration age, const BoardLayout& layout) {
    pose.head_degrees += crash_side(snake) * crash_degrees;
    const float lunge = 1 - 1.6F * recoil(age);
    pose.head = pose.head + vector_of(snake.heading) * layout.length(lunge_cells * lunge);
}

}  // namespace

Duration time_since_change(const Moment& moment, std::size_t seat) {
    const State& state = moment.state;
    const Snake& snake = state.snakes[seat];
    const bool just_now = snake.alive != moment.previous.snakes[seat].alive;
    const Duration in_this_step =
        has_ended(state.phase)
            ? moment.since_end
            : std::chrono::duration_cast<Duration>(
                  std::chrono::duration<float>(state.elapsed - moment.previous.elapsed) *
                  moment.progress);
    return in_this_step + (just_now ? Duration{} : state.elapsed - snake.since);
}

Slip slip_of(const Canvas& canvas, const Moment& moment) {
    const State& state = moment.state;
    if (state.phase != Phase::won || state.rules.goal != Goal::exit || moment.progress < 1 ||
        motion_of(canvas) == Motion::calm) {
        return {};
    }
    return {ramp(moment.since_end, 200ms, 380ms), ramp(moment.since_end, 300ms, 950ms)};
}

Pose pose_of(const Moment& moment, std::size_t seat, const BoardLayout& layout, Motion motion) {
    const Figure figure = figure_of(moment, seat);
    return pose_of(moment, figure, course_of(moment, figure), layout, motion);
}

Pose pose_of(const Moment& moment, const Figure& figure, const Course& course,
             const BoardLayout& layout, Motion motion) {
    const bool lively = motion == Motion::lively;
    const Snake& snake = figure.now;
    const Snake& before = figure.before;
    const int length = static_cast<int>(course.size()) - course.vacated();
    Pose pose{
        .lag = layout.pixels(course.lag()),
        .tip = (length - 1) * layout.cell + course.vacated() * layout.pixels(1 - moment.progress)};
    pose.tip = std::max(pose.tip, pose.lag);

    const Stretch head = course[0];
    const Stretch behind = course[course.size() > 1 ? 1 : 0];
    const int bend = turn_sign(head.entered, behind.entered);
    const bool slants = head.swerve != 0 || behind.swerve != 0;
    // With a bend just behind or ahead, the head alone recoils.
    const bool backs_off =
        lively && !snake.alive && bend == 0 && !slants && snake.heading == head.entered;
    if (backs_off) {
        pose.lag = layout.pixels(recoil_cells * recoil(moment.since_end));
        pose.tip = std::max(pose.tip, pose.lag);
    }
    place_head(pose, head, bend, layout);
    const float in_bend = static_cast<float>(pose.neck) / layout.length(1);
    if (slants) {
        keep_neck_to_slant(pose, head, layout);
    }
    pose.gaze = vector_of(snake.heading);
    if (!snake.alive) {
        if (lively) {
            crash(pose, snake, moment.since_end, layout);
        } else {
            pose.head_degrees += crash_side(snake) * crash_degrees;
        }
        return pose;
    }

    if (lively) {
        const float turned = course.has_stepped() ? ramp(moment.progress, 0, 0.6F) : 1;
        watch_food(pose,
                   vector_of(before.heading) * (1 - turned) + vector_of(snake.heading) * turned,
                   moment, layout);
        if (course.is_leaping()) {
            pose.head_percent = coarse_percent(1 + leap_growth * there_and_back(moment.progress));
        }
    }
    if (snake.gait == Gait::stopped) {
        pose.head_degrees += crash_side(snake) * gfx::to_pixel(look_degrees);
        if (lively && before.gait != Gait::stopped) {
            const float bump = lunge_cells * there_and_back(moment.progress);
            pose.head = pose.head + vector_of(snake.heading) * layout.length(bump);
        }
    }
    pose.head_degrees -= bend * gfx::to_pixel(look_degrees * in_bend);
    if (const auto turn = figure.next_turn) {
        pose.head_degrees += turn_sign(snake.heading, *turn) * gfx::to_pixel(look_degrees);
        pose.gaze = vector_of(*turn);
    }
    return pose;
}

}  // namespace snake::ui
