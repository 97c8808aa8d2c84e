#include "screens/menu_parts.hpp"

#include "levels/challenges.hpp"
#include "screens/describe.hpp"
#include "snake/queries.hpp"
#include "storage/level_folder.hpp"
#include "ui/board/thumbnail.hpp"
#include "ui/snake/snake_view.hpp"

namespace snake::screens {

ui::MenuItem seat_tile(int seat, const std::string& name, const ui::Catalogue& text) {
    return {.kind = ui::MenuItem::Kind::tile,
            .label = name.empty() ? text["seat.empty"] : name,
            .picture =
                [seat, taken = !name.empty()](ui::Canvas& canvas, gfx::Rect area) {
                    if (taken) {
                        ui::draw_seat_snake(canvas, seat, area.grown(-canvas.px(3)));
                    } else {
                        canvas.text("+", area.centre(), {canvas.px(20), canvas.theme().muted_text},
                                    ui::Align::centre);
                    }
                },
            .height = 62};
}

std::optional<formats::BotKind> stronger_bot(formats::BotKind kind) {
    return kind < formats::BotKind::hard
               ? std::optional(static_cast<formats::BotKind>(static_cast<int>(kind) + 1))
               : std::nullopt;
}

ui::MenuItem modes_link(const ui::Catalogue& text, Modes modes, ui::MenuItem::Act open) {
    const auto count = modes.count();
    const std::string chosen = count == 1 ? describe(modes, text) : std::to_string(count);
    return ui::link(text["modes.title"], std::move(open),
                    count == 0 ? text["common.none"] : chosen);
}

ui::MenuItem edges_choice(const ui::Catalogue& text, Edges& edges) {
    return ui::choice(text["custom.edges"], {text["edges.wrap"], text["edges.walls"]},
                      static_cast<std::size_t>(edges),
                      [&edges](std::size_t option) { edges = static_cast<Edges>(option); });
}

std::vector<std::string> speed_options(const ui::Catalogue& text) {
    std::vector<std::string> options;
    for (std::size_t level = 1; level <= speed_level_ms.size(); ++level) {
        options.push_back(text.format("speed.level", level));
    }
    options.push_back(text["speed.rising"]);
    return options;
}

MatchForm::MatchForm(Context& context) : context_(context) {
    const ui::Catalogue& text = context.text;
    for (const Preset& preset : presets) {
        add_board(describe(preset.rules, text), [&preset] { return Setup{preset.rules}; });
    }
    add_board(text["custom.title"], [&context] { return Setup{context.settings.custom_rules()}; });
    for (int number = 1; number <= levels::campaign_length; ++number) {
        add_board(campaign_title(number, text),
                  [number] { return levels::endless(levels::campaign_level(number).setup); });
    }
    for (const std::filesystem::path& file : storage::level_files(context.levels_folder)) {
        add_board(formats::one_line(formats::to_utf8(file.stem())),
                  [file] { return storage::load_level(file).setup; });
    }
    context.match_options.board = std::min(context.match_options.board, boards_.size() - 1);
}

void MatchForm::add_board(std::string name, std::function<Setup()> load) {
    names_.push_back(std::move(name));
    boards_.push_back(std::move(load));
}

void MatchForm::draw_preview(ui::Canvas& canvas, gfx::Rect area) {
    const std::size_t board = context_.match_options.board;
    if (std::exchange(previewed_, board) != board) {
        try {
            const Setup setup = boards_.at(board)();
            preview_ = board < presets.size() ? ui::miniature(setup.rules) : initial_state(setup);
        } catch (const std::exception&) {
            preview_.reset();  // The cause is told if the match is started.
        }
    }
    const ui::Canvas::Layer clipped(canvas, area);
    canvas.box(area, canvas.theme().window, canvas.theme().radius(canvas.px(5)));
    if (preview_) {
        ui::draw_thumbnail(canvas, *preview_, area);
    } else {
        canvas.icon("icons/warning", area.centre(), 18, canvas.theme().accent);
    }
}

void MatchForm::add_rows(ui::Menu& menu) {
    const ui::Catalogue& text = context_.text;
    MatchOptions& options = context_.match_options;
    const bool races = options.versus == Versus::score_race;
    const auto add = [&menu](ui::MenuItem item) {
        menu.rows.push_back({std::move(item).with_height(28)});
    };
    menu.rows.push_back(
        {ui::picture(52,
                     [this](ui::Canvas& canvas, gfx::Rect area) { draw_preview(canvas, area); }),
         ui::choice(text["versus.board"], names_, options.board, [&options](std::size_t board) {
             options.board = board;
         }).with_weight(5.4F)});
    add(ui::choice(text["versus.kind"], {text["versus.last_alive"], text["versus.score_race"]},
                   races ? 1 : 0,
                   [&options](std::size_t kind) {
                       options.versus = kind == 0 ? Versus::last_alive : Versus::score_race;
                   })
            .with_hint(text[races ? "versus.score_race_hint" : "versus.last_alive_hint"]));
    add(races ? ui::slider(text["versus.time"], describe(std::chrono::seconds(options.seconds)),
                           ui::stops(30, 300, 30), options.seconds)
              : ui::slider(text["versus.bouts"], std::to_string(options.bouts), ui::stops(1, 10, 1),
                           options.bouts));
}

Setup MatchForm::setup() const {
    const MatchOptions& options = context_.match_options;
    Setup setup = boards_.at(options.board)();
    Rules& rules = setup.rules;
    rules.modes.add(options.modes);
    rules.target = 0;
    rules.versus = options.versus;
    if (options.versus == Versus::score_race) {
        rules.seconds = options.seconds;
        rules.modes.set(Mode::sprint, false);  // The race has its own clock.
    } else {
        rules.bouts = options.bouts;
    }
    return setup;
}

}  // namespace snake::screens
