#include "ui/snake/nameplates.hpp"

#include <limits>
#include <vector>

#include "ui/easing.hpp"
#include "ui/paragraph.hpp"
#include "ui/snake/pose.hpp"

namespace snake::ui {
namespace {

using namespace std::chrono_literals;
using gfx::Rect;
using gfx::Vec;

/// Something that a plate had better not hide.
struct Obstacle {
    Rect bounds;
    float cost = 1;  ///< Of hiding it, against that of standing one plate's height further off.
};

constexpr float food_cost = 0.4F;
constexpr float body_cost = 0.6F;
constexpr float countdown_cost = 5;
constexpr float arrow_cost = 20;
constexpr float forbidden = 1000;

float plate_opacity(const Moment& moment, std::size_t seat) {
    const State& state = moment.state;
    const Snake& snake = state.snakes[seat];
    if (!snake.alive || has_ended(state.phase)) {
        return 0;
    }
    if (state.phase != Phase::playing ||
        (state.contest && state.contest->stage == Contest::Stage::countdown)) {
        return 1;
    }
    return snake.since > 0us ? ramp(time_since_change(moment, seat), 1500ms, 1200ms) : 0;
}

/// The cheapest of some places around a head, all inside `room`.
Rect place_plate(gfx::Size size, Rect head, Rect room, std::span<const Obstacle> obstacles) {
    constexpr int furthest = 10;
    Rect best;
    float least = std::numeric_limits<float>::max();
    for (int distance = 0; distance < furthest && static_cast<float>(distance) < least;
         ++distance) {
        const int gap = size.height / 3 + distance * size.height;
        for (const auto& [x, y] :
             {gfx::Point{0, -1}, {0, 1}, {1, 0}, {-1, 0}, {1, -1}, {-1, -1}, {1, 1}, {-1, 1}}) {
            Rect place = Rect::around(head.centre(), size)
                             .moved(x * ((head.width + size.width) / 2 + gap),
                                    y * ((head.height + size.height) / 2 + gap));
            place.x = std::max(std::min(place.x, room.right() - size.width), room.x);
            place.y = std::max(std::min(place.y, room.bottom() - size.height), room.y);
            auto cost = static_cast<float>(distance + std::abs(x * y));
            for (const Obstacle& obstacle : obstacles) {
                cost += place.overlaps(obstacle.bounds) ? obstacle.cost : 0;
            }
            if (cost < least) {
                least = cost;
                best = place;
            }
        }
    }
    return best;
}

/// A pill in a rim that sets it off from any ground. Local players' are the inverse of the others.
gfx::Color draw_pill(Canvas& canvas, Rect bounds, bool local) {
    const Theme& theme = canvas.theme();
    const gfx::Color rim = local || theme.panel_edge.alpha == 0 ? theme.outline : theme.panel_edge;
    canvas.box(bounds, rim, theme.radius(bounds.height));
    canvas.box(bounds.grown(-canvas.px(1)), local ? theme.accent : theme.panel,
               theme.radius(bounds.height));
    return local ? theme.panel : theme.text;
}

/// Dots from the plate's edge to the head's.
void draw_leader_line(Canvas& canvas, Rect plate, Rect head, bool local) {
    const Vec to = Vec::of(head.centre().x, head.centre().y);
    const Vec from = Vec::of(
        std::clamp(head.centre().x, plate.x + plate.height / 2, plate.right() - plate.height / 2),
        plate.centre().y);
    const int side = canvas.px(5);
    const int count = gfx::to_pixel((to - from).length()) / (side + canvas.px(1));
    for (int dot = 1; dot < count; ++dot) {
        const gfx::Point at =
            (from + (to - from) * (static_cast<float>(dot) / static_cast<float>(count))).rounded();
        if (!plate.contains(at) && !head.grown(side / 2).contains(at)) {
            draw_pill(canvas, Rect::around(at, {side, side}), local);
        }
    }
}

struct SnakeMarker {
    const Nameplate* plate = nullptr;
    float opacity = 1;
    Direction way = Direction::right;
    Rect head;
    Rect arrow;
};

SnakeMarker marker_of(const Canvas& canvas, const Moment& moment, std::size_t seat,
                      const BoardLayout& layout, const Nameplate& plate) {
    const Vec head = face_of(canvas, moment, seat, layout);
    const Direction way = moment.next_turns[seat].value_or(moment.state.snakes[seat].heading);
    const gfx::Size size = layout.square(1.2F, canvas.px(12));
    const int side = std::clamp(layout.pixels(0.7F), canvas.px(12), canvas.px(20));
    const Vec arrow = head + vector_of(way) * (static_cast<float>(size.width + side) * 0.55F);
    return {
        &plate,
        plate.is_pointed_out && !has_ended(moment.state.phase) ? 1 : plate_opacity(moment, seat),
        way, Rect::around(head.rounded(), size), Rect::around(arrow.rounded(), {side, side})};
}

void draw_marker(Canvas& canvas, const SnakeMarker& marker, Rect room,
                 std::vector<Obstacle>& obstacles) {
    const bool local = marker.plate->local;
    const int size = canvas.px(local ? 13 : 11);
    const std::string name = shorten(canvas, marker.plate->name, size, canvas.px(96));
    const int height = size * 8 / 5;
    const Rect plate =
        place_plate({canvas.text_width(name, size) + height, height}, marker.head, room, obstacles);
    obstacles.push_back({plate.grown(canvas.px(1)), forbidden});

    const Canvas::Layer fading(canvas, room, marker.opacity);
    draw_leader_line(canvas, plate, marker.head, local);
    const gfx::Color ink = draw_pill(canvas, plate, local);
    canvas.text(name, plate.centre(), {size, ink}, Align::centre);
    draw_pill(canvas, marker.arrow, local);
    const Rect chevron = marker.arrow.grown(-marker.arrow.width / 6);
    canvas.add(chevron,
               gfx::Sprite{"icons/chevron", chevron.size(), degrees_of(marker.way), 100, ink});
}

}  // namespace

void dress_seats(Canvas& canvas, std::span<const Nameplate> plates) {
    canvas.wearer.reset();
    canvas.liveries = {};
    for (std::size_t seat = 0; seat < plates.size(); ++seat) {
        canvas.liveries.at(seat) = plates[seat].livery;
        if (plates[seat].local && !canvas.wearer) {
            canvas.wearer = seat;
        }
    }
}

std::string starred(std::string figure, int stand_in_points) {
    figure += stand_in_points > 0 ? "*" : "";
    return figure;
}

void draw_nameplates(Canvas& canvas, const Moment& moment, const BoardLayout& layout,
                     std::span<const Nameplate> plates, Rect area) {
    constexpr int neck_segments = 8;
    const Rect room = area.grown(-canvas.px(2));
    std::vector<SnakeMarker> markers;
    std::vector<Obstacle> obstacles{
        {Rect::around(layout.rect.centre(), {canvas.px(80), canvas.px(80)}), countdown_cost}};
    for (std::size_t seat = 0; seat < std::min(plates.size(), moment.state.snakes.size()); ++seat) {
        const Snake& snake = moment.state.snakes[seat];
        if (!snake.alive) {
            continue;
        }
        const SnakeMarker marker = marker_of(canvas, moment, seat, layout, plates[seat]);
        obstacles.push_back({marker.head, forbidden});
        for (int index = 1; index < std::min(snake.length(), neck_segments); ++index) {
            obstacles.push_back({layout.rect_of(snake.body[index].cell), body_cost});
        }
        if (marker.opacity > 0) {
            obstacles.push_back({marker.arrow, arrow_cost});
            markers.push_back(marker);
        }
    }
    if (markers.empty()) {
        return;
    }
    for (const Food& food : moment.state.food) {
        obstacles.push_back({layout.rect_of(food.cell), food_cost});
    }
    // Local players' plates are placed first.
    std::stable_partition(markers.begin(), markers.end(),
                          [](const SnakeMarker& marker) { return marker.plate->local; });
    for (const SnakeMarker& marker : markers) {
        draw_marker(canvas, marker, room, obstacles);
    }
}

}  // namespace snake::ui
