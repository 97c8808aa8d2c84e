#include "ui/hud/trial_views.hpp"

#include <algorithm>
#include <array>

#include "ui/hud/readings.hpp"
#include "ui/widgets.hpp"

namespace snake::ui {
namespace {

using gfx::Rect;

constexpr float split_pitch = 17;
constexpr float cell_text = 15;
constexpr float bests_pitch = 15;

/// A skin that dyes nothing keeps to its own ink. The sign and the star say as much.
gfx::Color ink_of(const Split& split, const Theme& theme) {
    if (split.is_best_segment) {
        return theme.accent;
    }
    if (split.pace == Split::Pace::level || theme.rivals == Dye::undyed) {
        return theme.text;
    }
    const gfx::Color hue{split.pace == Split::Pace::ahead ? 0x30e060U : 0xff4838U};
    return mixed(hue, theme.text, 0.4F);
}

void draw_digits_before(Canvas& canvas, std::string_view digits, gfx::Point right,
                        TextStyle style) {
    draw_digits(canvas, digits, {right.x - digits_width(canvas, digits, style.size), right.y},
                style);
}

/// The columns of a table of splits, at one size of text.
struct SplitColumns {
    SplitColumns(const Canvas& canvas, std::span<const Split> splits, int text_size)
        : size(text_size) {
        bool is_compared = false;
        for (const Split& split : splits) {
            name = std::max(name, canvas.text_width(split.name, size));
            time = std::max(time, digits_width(canvas, split.time, size));
            gap = std::max(gap, digits_width(canvas, split.gap, size));
            is_compared = is_compared || !split.gap.empty() ||
                          (split.stage != Split::Stage::passed && !split.time.empty());
        }
        // The room is kept from the start, so that the table does not change at the first split.
        name += is_compared ? size : size / 3;
        gap = is_compared ? std::max(gap, digits_width(canvas, "+0.000", size)) + size / 2 : 0;
    }

    int size;
    int name = 0;  ///< With a star.
    int gap = 0;
    int time = 0;
};

SplitColumns columns_within(const Canvas& canvas, std::span<const Split> splits, int width) {
    for (int size = canvas.px(12); size >= canvas.px(9.5F); --size) {
        if (const SplitColumns all(canvas, splits, size); all.name + all.gap + all.time <= width) {
            return all;
        }
    }
    SplitColumns two(canvas, splits, canvas.px(12));
    while (two.size > 1 && two.name + two.time > width) {
        two = {canvas, splits, two.size - 1};
    }
    two.gap = 0;
    return two;
}

void draw_split_line(Canvas& canvas, const Split& split, const SplitColumns& columns, Rect row) {
    const Theme& theme = canvas.theme();
    const int y = row.centre().y;
    if (split.stage == Split::Stage::running) {
        const int margin = canvas.px(4);
        canvas.box({row.x - margin, row.y, row.width + 2 * margin, row.height}, theme.button(),
                   theme.radius(canvas.px(5)));
    }
    const int name = canvas.text(
        split.name, {row.x, y},
        {columns.size, split.stage == Split::Stage::running ? theme.text : theme.muted_text});
    if (split.is_best_segment) {
        canvas.icon("icons/star", {row.x + name + columns.size * 3 / 5, y}, 9, theme.accent);
    }
    const bool shows_time = columns.gap > 0 || split.gap.empty();
    const int gap_ends = row.right() - (shows_time ? columns.time + columns.size / 2 : 0);
    draw_digits_before(canvas, split.gap, {gap_ends, y}, {columns.size, ink_of(split, theme)});
    const TextStyle style{columns.size,
                          split.stage == Split::Stage::passed ? theme.text : theme.muted_text};
    if (split.time.empty()) {
        canvas.text("–", {row.right(), y}, style, Align::right);
    } else if (shows_time) {
        draw_digits_before(canvas, split.time, {row.right(), y}, style);
    }
}

/// With room for two or more, the one that is being run is among them.
std::span<const Split> latest_of(std::span<const Split> splits, std::size_t count) {
    const auto told =
        static_cast<std::size_t>(std::ranges::count_if(splits, [count](const Split& split) {
            return split.stage == Split::Stage::passed ||
                   (split.stage == Split::Stage::running && (count > 1 || !split.gap.empty()));
        }));
    return splits.subspan(std::max(told, count) - count, count);
}

Reading reading_of(const Split& split, const Catalogue& text) {
    return {.caption = text.format("bar.split", split.name),
            .value = split.gap.empty() ? split.time : split.gap,
            .stars = split.is_best_segment ? 1 : 0};
}

void draw_split_cell(Canvas& canvas, const Catalogue& text, const Split& split, Rect cell) {
    const Reading reading = reading_of(split, text);
    const bool is_to_beat = split.stage != Split::Stage::passed && split.gap.empty();
    const TextStyle style{canvas.px(cell_text),
                          is_to_beat ? canvas.theme().muted_text : ink_of(split, canvas.theme())};
    const gfx::Point left{cell.x, cell.y + canvas.px(28)};
    draw_caption(canvas, reading, {cell.x, cell.y + canvas.px(10)}, canvas.px(9.5F));
    if (reading.value.empty()) {
        canvas.text("–", left, style);
    } else {
        draw_digits(canvas, reading.value, left, style);
    }
}

struct BestLine {
    std::string_view caption;
    std::string_view time;
};

std::array<BestLine, 2> best_lines(const Catalogue& text, const TrialClock& trial) {
    return {{{text["bar.best"], trial.best}, {text["bar.sum_of_best"], trial.sum_of_best}}};
}

}  // namespace

int split_table_height(const Canvas& canvas, std::span<const Split> splits) {
    return static_cast<int>(splits.size()) * canvas.px(split_pitch);
}

void draw_split_table(Canvas& canvas, std::span<const Split> splits, Rect area) {
    const SplitColumns columns = columns_within(canvas, splits, area.width);
    Rect row{area.x, area.y, area.width, canvas.px(split_pitch)};
    for (const Split& split : splits) {
        draw_split_line(canvas, split, columns, row);
        row.y += row.height;
    }
}

int split_cell_width(const Canvas& canvas, const Catalogue& text, std::span<const Split> splits) {
    // With room for a time and a star from the start, so that nothing moves as they come.
    int width = digits_width(canvas, "0:00.000", canvas.px(cell_text));
    for (const Split& split : splits) {
        Reading reading = reading_of(split, text);
        reading.stars = 1;
        width = std::max({width, caption_width(canvas, reading, canvas.px(9.5F)) - canvas.px(6),
                          value_width(canvas, reading, canvas.px(cell_text))});
    }
    return width + canvas.px(12);
}

void draw_split_row(Canvas& canvas, const Catalogue& text, std::span<const Split> splits,
                    Rect area) {
    const Theme& theme = canvas.theme();
    Rect cell{area.x, area.y, split_cell_width(canvas, text, splits), area.height};
    const auto count = std::clamp<std::size_t>(area.width / cell.width, 1, splits.size());
    for (const Split& split : latest_of(splits, count)) {
        if (count > 1 && split.stage == Split::Stage::running) {
            canvas.box({cell.x - canvas.px(6), cell.y + canvas.px(3), cell.width,
                        cell.height - canvas.px(6)},
                       theme.button(), theme.radius(canvas.px(7)));
        }
        draw_split_cell(canvas, text, split, cell);
        cell.x += cell.width;
    }
}

int bests_width(const Canvas& canvas, const Catalogue& text, const TrialClock& trial) {
    int width = 0;
    for (const auto& [caption, time] : best_lines(text, trial)) {
        width = std::max(width, canvas.text_width(caption, canvas.px(9.5F)) + canvas.px(6) +
                                    digits_width(canvas, time, canvas.px(12)));
    }
    return width;
}

int bests_height(const Canvas& canvas, const Catalogue& text, const TrialClock& trial, int width) {
    return (width < bests_width(canvas, text, trial) ? 4 : 2) * canvas.px(bests_pitch);
}

void draw_bests(Canvas& canvas, const Catalogue& text, const TrialClock& trial, Rect area) {
    const Theme& theme = canvas.theme();
    const int pitch = canvas.px(bests_pitch);
    const bool stacks = area.width < bests_width(canvas, text, trial);
    const TextStyle style{canvas.px(12), theme.text};
    int y = area.centre().y - (stacks ? 3 : 1) * pitch / 2;
    for (const auto& [caption, time] : best_lines(text, trial)) {
        canvas.text(caption, {area.x, y},
                    {size_to_fit(canvas, caption, canvas.px(9.5F), area.width), theme.muted_text});
        if (stacks) {
            y += pitch;
            draw_digits(canvas, time, {area.x, y - canvas.px(2)}, style);
        } else {
            draw_digits_before(canvas, time, {area.right(), y}, style);
        }
        y += pitch;
    }
}

void draw_steering_keys(Canvas& canvas, LitKeys lit, Rect area) {
    struct Cap {
        Direction direction;
        std::string_view icon;
        gfx::Point place;
    };
    static constexpr std::array caps{
        Cap{Direction::up, "icons/up", {1, 0}}, Cap{Direction::left, "icons/left", {0, 1}},
        Cap{Direction::down, "icons/down", {1, 1}}, Cap{Direction::right, "icons/right", {2, 1}}};
    const Theme& theme = canvas.theme();
    const int pitch = area.height / 2;
    const int side = pitch - canvas.px(2);
    for (const auto& [direction, icon, place] : caps) {
        const bool down = lit[static_cast<std::size_t>(direction)];
        const Rect cap{area.x + place.x * pitch, area.y + place.y * pitch, side, side};
        canvas.box(cap, down ? theme.accent : theme.button(), theme.radius(side / 4));
        canvas.icon(icon, cap.centre(), 11, down ? theme.bar : theme.muted_text);
    }
}

}  // namespace snake::ui
