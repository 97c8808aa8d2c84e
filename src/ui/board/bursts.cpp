#include "ui/board/bursts.hpp"

#include <utility>

#include <fmt/format.h>

#include "formats/names.hpp"
#include "snake/queries.hpp"
#include "ui/board/dishes.hpp"
#include "ui/board/goal_marks.hpp"
#include "ui/easing.hpp"
#include "ui/modes/mode_view.hpp"
#include "ui/snake/expression.hpp"

namespace snake::ui {
namespace {

using namespace std::chrono_literals;

constexpr Duration points_time = swallow_time;
constexpr Duration remark_time = 1300ms;

Duration lifetime(const std::string& remark) {
    return remark.empty() ? points_time : remark_time;
}

/// So near that their labels would overlap.
bool are_neighbours(Cell one, Cell other) {
    return std::abs(one.x - other.x) <= 1 && std::abs(one.y - other.y) <= 1;
}

/// Effects lie over the fog, and must not give away what it hides.
bool is_in_view(const State& state, Cell cell) {
    const auto radius = sight_radius(state);
    return !radius || has_ended(state.phase) || is_in_sight(state, cell, *radius);
}

gfx::Color crumb_color(const Event& taken, Modes modes, const Canvas& canvas) {
    const Theme& theme = canvas.theme();
    const auto* fruit = std::get_if<Fruit>(&taken.what);
    gfx::Color color = fruit != nullptr ? food_color(canvas, *fruit) : theme.accent;
    for_each_view(modes,
                  [&](const ModeView& view) { color = view.crumb_color(taken, theme, color); });
    return color;
}

/// They fly to the sides and back, and leave the way ahead clear.
void draw_crumbs(Canvas& canvas, const Event& taken, Direction heading, gfx::Color juice,
                 Duration age, const BoardLayout& layout) {
    constexpr int crumbs = 9;
    const Canvas::Layer board(canvas, layout.rect.grown(layout.border));
    const float flight = ramp(age, 0ms, 420ms);
    const int side = layout.pixels(0.24F * std::min(5 * flight, 1 - flight * flight));
    for (int crumb = 0; crumb < crumbs; ++crumb) {
        const int degrees = degrees_of(heading) + 55 + crumb * 250 / crumbs +
                            7 * (taken.cell.x + taken.cell.y) % 28;
        const float reach = crumb % 2 == 0 ? 1.25F : 0.9F;
        const gfx::Vec place = layout.centre_of(taken.cell) +
                               gfx::Vec::towards(static_cast<float>(degrees)) *
                                   layout.length(reach * (0.45F + 0.7F * ease_out(flight)));
        canvas.box(gfx::Rect::around(place.rounded(), {side, side}),
                   crumb % 3 == 0 ? canvas.theme().text : juice, canvas.theme().radius(side));
    }
}

/// Where words of this size start from, and the way that they then drift. They keep to one side of
/// the snake's way, which has room for them, so that they hide neither its face nor what is ahead.
std::pair<gfx::Point, int> start_beside(Cell cell, Direction heading, gfx::Size size, int rise,
                                        const BoardLayout& layout) {
    const gfx::Rect board = layout.rect;
    const gfx::Rect face = layout.rect_of(cell).grown(layout.pixels(0.3F));
    const bool goes_across = heading == Direction::left || heading == Direction::right;
    const bool sinks =
        (goes_across ? face.y - size.height : face.centre().y - size.height / 2) - rise < board.y;
    const int way = sinks ? 1 : -1;
    gfx::Point centre = face.centre();
    if (goes_across) {
        centre.y += way * (face.height + size.height) / 2;
        centre.x =
            std::max(std::min(centre.x, board.right() - size.width / 2), board.x + size.width / 2);
    } else {
        centre.x +=
            (face.right() + size.width > board.right() ? -1 : 1) * (face.width + size.width) / 2;
        centre.y = std::max(std::min(centre.y, board.bottom() - size.height / 2),
                            board.y + size.height / 2);
    }
    return {centre, way};
}

/// 0 for words that lie on a face, rising to 1 as it goes by.
float clear_of(std::span<const gfx::Vec> faces, gfx::Rect words, const BoardLayout& layout) {
    float clear = 1;
    for (const gfx::Vec face : faces) {
        const gfx::Point at = face.rounded();
        const int gap =
            std::max({words.x - at.x, at.x - words.right(), words.y - at.y, at.y - words.bottom()});
        clear = std::min(clear,
                         ramp(static_cast<float>(gap), layout.length(0.3F), layout.length(0.7F)));
    }
    return clear;
}

void draw_points(Canvas& canvas, const Event& taken, Direction heading, const std::string& remark,
                 Duration age, const BoardLayout& layout, std::span<const gfx::Vec> faces) {
    const Theme& theme = canvas.theme();
    const int size = std::clamp(layout.pixels(0.8F), canvas.px(14), canvas.px(26));
    const int remark_size = size * 5 / 6;
    const std::string points = fmt::format("{:+}", taken.points);
    const int width =
        std::max(canvas.text_width(points, size), canvas.text_width(remark, remark_size)) +
        size / 2;
    const int second_line = remark.empty() ? 0 : size;
    auto [centre, way] =
        start_beside(taken.cell, heading, {width, size + second_line}, size, layout);
    const float risen =
        motion_of(canvas) == Motion::lively ? ease_out(ramp(age, 0ms, points_time)) : 0.5F;
    centre.y += way * (gfx::to_pixel(static_cast<float>(size) * risen) - second_line / 2);

    const Duration end = lifetime(remark);
    const Canvas::Layer fading(
        canvas, canvas.bounds(),
        (1 - ramp(age, end - 300ms, end)) *
            clear_of(faces, gfx::Rect::around(centre, {width, size}), layout));
    const auto write = [&canvas](std::string_view words, gfx::Point middle, int text_size,
                                 gfx::Color color) {
        canvas.text(words, middle, {text_size, color, std::max(text_size / 9, 1)}, Align::centre);
    };
    const auto* item = std::get_if<ItemKind>(&taken.what);
    if (item != nullptr && taken.points == 0) {
        canvas.picture(formats::item_names[*item],
                       gfx::Rect::around(centre, {size * 3 / 2, size * 3 / 2}));
    } else if (taken.points != 0) {
        write(points, centre, size, taken.points > points_per_food ? theme.accent : theme.text);
    }
    if (!remark.empty()) {
        write(remark, {centre.x, centre.y + way * second_line}, remark_size, theme.accent);
    }
}

/// The way that the head of the event was going, be it a twin's or one that is now a tail.
Direction heading_at(const Event& event, const State& state) {
    const Snake& snake = state.snakes[event.seat.value_or(0)];
    const bool has_flipped = snake.gait == Gait::flipped;
    const Direction way = has_flipped ? opposite(snake.body.back().entered) : snake.heading;
    const Cell head = has_flipped ? snake.body.back().cell : snake.head();
    const bool is_the_twins = state.rules.modes.has(Mode::mirror) && event.cell != head &&
                              event.cell == half_turned(state.grid.size(), head);
    return is_the_twins ? opposite(way) : way;
}

}  // namespace

void Bursts::add(const EventList& events, const State& state, Time now, const std::string& remark) {
    std::erase_if(
        bursts_, [now](const Burst& burst) { return now - burst.start >= lifetime(burst.remark); });
    std::erase_if(effects_, [now](const RunningEffect& running) { return now >= running.end; });
    // The head is still on its way there.
    const Time start = now + step_duration(state, false) / 3;
    const int servings = count_servings(state);
    const Modes modes = modes_in_play(state);
    for (Event event : events) {
        if (state.rules.puzzle) {
            event.points = 0;  // It shows no score.
        }
        const Direction heading = heading_at(event, state);
        if (takes_something(event.kind)) {
            bursts_.push_back({event, heading, modes, start, remark});
        } else if (event.points != 0 && is_in_view(state, event.cell)) {
            bursts_.push_back({event, heading, modes, start, {}});
        }
        const auto start_effect = [&](const ModeView& view) {
            const Duration time = view.effect_time(event);
            if (time > 0ms && is_in_view(state, event.cell)) {
                effects_.push_back({&view,
                                    {event, heading, state.rules.edges, modes, servings},
                                    start,
                                    start + time});
            }
        };
        for_each_view(modes, start_effect);
        start_effect(goal_view());
    }
}

std::vector<Bite> Bursts::bites(Time now) const {
    std::vector<Bite> bites;
    for (const Burst& burst : bursts_) {
        const Duration age = now - burst.start;
        if (takes_something(burst.taken.kind) && burst.taken.seat && age >= 0ms &&
            age < swallow_time) {
            bites.push_back({static_cast<std::size_t>(*burst.taken.seat), age});
        }
    }
    return bites;
}

bool Bursts::active(Time now) const {
    const auto lasts = [now](const Burst& burst) {
        return now - burst.start < lifetime(burst.remark);
    };
    const auto runs = [now](const RunningEffect& running) { return now < running.end; };
    return std::ranges::any_of(bursts_, lasts) || std::ranges::any_of(effects_, runs);
}

void Bursts::draw(Canvas& canvas, const BoardLayout& layout, Time now,
                  std::span<const gfx::Vec> faces) const {
    for (const auto& [view, effect, start, end] : effects_) {
        if (now >= start && now < end) {
            const Canvas::Layer board(canvas, layout.rect.grown(layout.border));
            Effect shown = effect;
            shown.share = share_of(now - start, end - start);
            view->draw_effect(canvas, shown, layout);
        }
    }
    for (const Burst& burst : bursts_) {
        if (const Duration age = now - burst.start; age >= 0ms && age < lifetime(burst.remark)) {
            if (motion_of(canvas) == Motion::lively && takes_something(burst.taken.kind)) {
                draw_crumbs(canvas, burst.taken, burst.heading,
                            crumb_color(burst.taken, burst.modes, canvas), age, layout);
            }
            const auto takes_its_place = [&](const Burst& other) {
                return other.start > burst.start && other.start <= now &&
                       are_neighbours(other.taken.cell, burst.taken.cell);
            };
            if (std::ranges::none_of(bursts_, takes_its_place)) {
                draw_points(canvas, burst.taken, burst.heading, burst.remark, age, layout, faces);
            }
        }
    }
}

}  // namespace snake::ui
