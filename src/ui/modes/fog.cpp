#include <algorithm>
#include <utility>
#include <vector>

#include "snake/queries.hpp"
#include "ui/easing.hpp"
#include "ui/modes/mode_view.hpp"
#include "ui/snake/pose.hpp"

namespace snake::ui {
namespace {

using namespace std::chrono_literals;

/// A light travels with a head, and a twin's. Where it is teleported, one light closes while
/// another opens.
std::vector<gfx::Light> lights_of(const Moment& moment, const BoardLayout& layout) {
    std::vector<gfx::Light> lights;
    const auto add = [&](gfx::Vec centre, float share) {
        const int radius =
            layout.pixels(static_cast<float>(sight_radius(moment.state).value() + 1) * share);
        layout.for_each_copy(centre, moment.state.rules.edges, radius, [&](gfx::Vec offset) {
            lights.push_back({(centre + offset).rounded(), radius});
        });
    };
    const auto shine = [&](gfx::Vec centre, float share) {
        add(centre, share);
        if (moment.state.rules.modes.has(Mode::mirror)) {
            add(layout.half_turned(centre), share);
        }
    };
    for (std::size_t seat = 0; seat < moment.state.snakes.size(); ++seat) {
        const Figure figure = figure_of(moment, seat);
        const Snake& snake = figure.now;
        if (!snake.alive && !(figure.before.alive && has_ended(moment.state.phase))) {
            continue;
        }
        const Course course = course_of(moment, figure);
        const gfx::Vec head = layout.centre_of(snake.head());
        if (figure.before.head() == snake.head() || snake.gait == Gait::waited) {
            shine(head, 1);
        } else if (snake.gait != Gait::flipped && !course.is_teleport(moment.state.grid, 0)) {
            shine(layout.centre_of(course[0].cell) -
                      stride_to(course[0]) * layout.length(course.lag()),
                  1);
        } else {
            shine(layout.centre_of(figure.before.head()), ease_out(1 - moment.progress));
            shine(head, ease_out(moment.progress));
        }
    }
    return lights;
}

/// To the nearest point of a patch, and to the furthest.
std::pair<int, int> distances_to(gfx::Rect patch, gfx::Point point) {
    const gfx::Rect from_point = patch.moved(-point.x, -point.y);
    const gfx::Vec nearest = gfx::Vec::of(std::clamp(0, from_point.x, from_point.right()),
                                          std::clamp(0, from_point.y, from_point.bottom()));
    const gfx::Vec furthest = gfx::Vec::of(std::max(-from_point.x, from_point.right()),
                                           std::max(-from_point.y, from_point.bottom()));
    return {gfx::to_pixel(nearest.length()), gfx::to_pixel(furthest.length())};
}

float fog_thickness(const Canvas& canvas, const Moment& moment) {
    if (!has_ended(moment.state.phase)) {
        return 1;
    }
    return motion_of(canvas) == Motion::lively ? 1 - ramp(moment.since_end, 100ms, 600ms) : 0;
}

class FogView final : public ModeView {
    /// It lifts once the round has ended.
    void draw_cover(Canvas& canvas, const Moment& moment,
                    const BoardLayout& layout) const override {
        const Theme& theme = canvas.theme();
        const std::vector<gfx::Light> lights = lights_of(as_shown(moment, theme), layout);
        const int grain = theme.corners == Corners::square ? layout.cell : 1;
        const Canvas::Layer lifting(canvas, layout.rect, fog_thickness(canvas, moment));
        // In patches, so that only those near a light change and are painted again.
        constexpr int least_patch = 48;
        const int side = std::max(least_patch / layout.cell + 1, 3) * layout.cell;
        for (int y = layout.rect.y; y < layout.rect.bottom(); y += side) {
            for (int x = layout.rect.x; x < layout.rect.right(); x += side) {
                const gfx::Rect patch{x, y, side, side};
                gfx::FogMask mask{theme.fog, layout.pixels(1.5F), grain};
                bool is_clear = false;
                for (const gfx::Light& light : lights) {
                    const auto [nearest, furthest] = distances_to(patch, light.centre);
                    is_clear = is_clear || furthest <= light.radius - mask.softness;
                    if (nearest < light.radius) {
                        mask.lights.push_back(light);
                    }
                }
                if (!is_clear) {
                    canvas.add(patch, std::move(mask));
                }
            }
        }
    }
};

}  // namespace

const ModeView& fog_view() {
    static constexpr FogView view;
    return view;
}

}  // namespace snake::ui
