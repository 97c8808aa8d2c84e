#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "levels/challenges.hpp"
#include "screens/describe.hpp"
#include "screens/menu_screen.hpp"
#include "screens/own_round.hpp"
#include "screens/screens.hpp"
#include "storage/archive.hpp"
#include "ui/board/thumbnail.hpp"

namespace snake::screens {
namespace {

/// In the corner of a thumbnail: a tick, and a star beside it for par.
void draw_solved_mark(ui::Canvas& canvas, gfx::Rect picture, bool is_at_par) {
    const ui::Theme& theme = canvas.theme();
    const int side = canvas.px(18);
    const int width = is_at_par ? 2 * side - canvas.px(2) : side;
    const gfx::Rect plate{picture.right() - width, picture.y, width, side};
    canvas.box(plate, theme.panel, theme.radius(canvas.px(5)));
    canvas.icon("icons/tick", {plate.right() - side / 2, plate.centre().y}, 12, theme.text);
    if (is_at_par) {
        canvas.icon("icons/star", {plate.x + side / 2, plate.centre().y}, 14, theme.accent);
    }
}

class PuzzlesMenu final : public MenuScreen {
public:
    explicit PuzzlesMenu(Context& shared) : MenuScreen(shared) {
        entries_.reserve(levels::puzzle_count);
        for (int number = 1; number <= levels::puzzle_count; ++number) {
            const formats::Level level = levels::puzzle_level(number);
            entries_.push_back({number, level, level.par.value_or(formats::Par{}).three_stars,
                                initial_state(level.setup), levels::scenery_of(level.setup)});
        }
    }

    Next update() override {
        if (const auto career = context.archive.career();
            career && !std::exchange(is_counted_, true)) {
            const std::size_t index = where_the_player_is(*career);
            control.focus({1 + index / columns, index % columns});
        }
        return Stay{};
    }

private:
    static constexpr std::size_t columns = 5;

    struct Entry {
        int number = 0;
        formats::Level level;
        std::int64_t par = 0;
        State start;
        std::optional<Scenery> scenery;
    };

    /// The puzzle that is under way, or else the next that is not solved.
    std::size_t where_the_player_is(const career::Career& career) const {
        const auto number = levels::Challenge::parse(context.round->setup().challenge).puzzle();
        if (number && context.round->source().state().phase != Phase::won) {
            return static_cast<std::size_t>(*number) - 1;
        }
        const auto& all = career.puzzles;
        const auto open = std::ranges::find(all.begin() + number.value_or(0), all.end(),
                                            std::optional<std::int64_t>());
        return static_cast<std::size_t>(open - all.begin()) % all.size();
    }

    ui::Menu build() override {
        const auto career = context.career();
        int at_par = 0;
        std::vector<ui::MenuItem> tiles;
        tiles.reserve(entries_.size());
        for (const Entry& entry : entries_) {
            const auto best = career->puzzles.at(entry.number - 1);
            at_par += best && *best <= entry.par ? 1 : 0;
            tiles.push_back(tile(entry, best));
        }
        ui::Menu menu{
            .title = text["puzzles.title"],
            .rows = {{total("icons/tick", "puzzles.solved_count", career->puzzles_solved()),
                      total("icons/star", "puzzles.par_count", at_par)}},
            .width = 720,
            .emblem = ui::emblems::puzzles,
            .header_width = 330};
        menu.add_grid(columns, std::move(tiles));
        return menu;
    }

    ui::MenuItem total(std::string_view icon, std::string_view key, int count) const {
        return ui::label(text.format(key, count, levels::puzzle_count)).with_icon(icon);
    }

    ui::MenuItem tile(const Entry& entry, std::optional<std::int64_t> best) {
        const auto draw = [&entry, best](ui::Canvas& canvas, gfx::Rect area) {
            {
                const ui::Canvas::InScenery place(canvas, entry.scenery);
                ui::draw_thumbnail(canvas, entry.start, area);
            }
            if (best) {
                draw_solved_mark(canvas, area, *best <= entry.par);
            }
        };
        return {.kind = ui::MenuItem::Kind::tile,
                .label = text[fmt::format("puzzle_name.{}", entry.number)],
                .value = dotted({text.format("puzzles.par", entry.par),
                                 best ? text.format("puzzles.best", *best) : ""}),
                .detail = std::to_string(entry.number),
                .hint = text[fmt::format("puzzle_lesson.{}", entry.number)],
                .activate = [this, &entry] { play(choice_of(entry.level, {})); },
                .picture = draw,
                .height = 102};
    }

    std::vector<Entry> entries_;
    bool is_counted_ = false;
};

}  // namespace

std::unique_ptr<Screen> puzzles_menu(Context& context) {
    return std::make_unique<PuzzlesMenu>(context);
}

}  // namespace snake::screens
