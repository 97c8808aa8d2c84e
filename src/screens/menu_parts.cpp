#include "screens/menu_parts.hpp"

#include "levels/challenges.hpp"
#include "screens/describe.hpp"
#include "screens/screens.hpp"
#include "snake/queries.hpp"
#include "storage/level_folder.hpp"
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
                        canvas.icon("icons/plus", area.centre(), 14, canvas.theme().muted_text);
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
    const std::string chosen =
        count == 1 ? describe(modes, text) : text.format("modes.count", count);
    ui::MenuItem link = ui::link(text["modes.title"], std::move(open));
    link.detail = count == 0 ? text["common.none"] : chosen;
    link.emblem = ui::emblems::modes;
    return link;
}

void add_mode_legend(ui::Menu& menu, Modes modes, const ui::Catalogue& text) {
    constexpr int most_in_row = 5;
    std::vector<ui::MenuItem> chips;
    modes.for_each([&](Mode mode) {
        chips.push_back({.kind = ui::MenuItem::Kind::chip,
                         .label = mode_name(mode, text),
                         .hint = mode_hint(mode, text),
                         .activate = [] {},
                         .mode = mode,
                         .height = 30});
    });
    menu.add_grid(std::min(modes.count(), most_in_row), std::move(chips));
}

std::string_view action_icon(std::string_view action) {
    constexpr auto icons = std::to_array<std::pair<std::string_view, std::string_view>>({
        {"up", "icons/up"},
        {"right", "icons/right"},
        {"down", "icons/down"},
        {"left", "icons/left"},
        {"pause", "icons/pause"},
        {"start_over", "icons/restart"},
        {"boost", "icons/powerups"},
        {"rewind", "icons/rewind"},
        {"full_screen", "icons/full_screen"},
        {"mute", "icons/muted"},
    });
    for (const auto& [name, icon] : icons) {
        if (name == action) {
            return icon;
        }
    }
    return "icons/play";
}

ui::MenuItem statistic(std::string_view icon, const std::string& caption, std::string value) {
    return ui::picture(
        42, [icon, caption, value = std::move(value)](ui::Canvas& canvas, gfx::Rect area) {
            ui::draw_statistic(canvas, area, icon, caption, value);
        });
}

ui::MenuItem edges_choice(const ui::Catalogue& text, Edges& edges) {
    return ui::choice(text["custom.edges"], {text["edges.wrap"], text["edges.walls"]},
                      static_cast<std::size_t>(edges),
                      [&edges](std::size_t option) { edges = static_cast<Edges>(option); })
        .with_icon("icons/wrap");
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
        add_board(describe(preset.rules, text), text[fmt::format("preset_hint.{}", preset.name)],
                  [&preset] { return Setup{preset.rules}; });
    }
    add_board(text["custom.title"], describe(context.settings.custom_rules(), text),
              [&context] { return Setup{context.settings.custom_rules()}; });
    for (int number = 1; number <= levels::campaign_length; ++number) {
        add_board(text[fmt::format("campaign_name.{}", number)],
                  dotted({text["campaign.title"], campaign_title(number, text)}),
                  [number] { return levels::endless(levels::campaign_level(number).setup); });
    }
    for (const std::filesystem::path& file : storage::level_files(context.levels_folder)) {
        const std::string name = formats::one_line(formats::to_utf8(file.stem()));
        add_board(name, dotted({text["levels.title"], name}),
                  [file] { return bare_maze(storage::load_level(file).setup); });
    }
    context.match_options.board = std::min(context.match_options.board, boards_.size() - 1);
}

void MatchForm::add_board(std::string name, std::string hint, std::function<Setup()> load) {
    entries_.push_back({std::move(name), BoardPicture(load), std::move(hint)});
    boards_.push_back(std::move(load));
}

ui::MenuItem MatchForm::board_link(const std::function<void(Next)>& go) {
    const std::string& title = context_.text["versus.board"];
    MatchOptions& options = context_.match_options;
    const auto pick = [this, go, &title, &options] {
        go(Open{board_picker(context_,
                             {.title = title,
                              .emblem = ui::emblems::new_game,
                              .entries = entries_,
                              .chosen = options.board,
                              .choose = [this](std::size_t board) { choose_board(board); }})});
    };
    BoardRequest::Entry& chosen = entries_.at(options.board);
    return {.kind = ui::MenuItem::Kind::link,
            .label = title,
            .detail = chosen.name,
            .activate = pick,
            .picture = chosen.picture.drawer(),
            .height = 56};
}

void MatchForm::add_rows(ui::Menu& menu, const std::function<void(Next)>& go) {
    const ui::Catalogue& text = context_.text;
    MatchOptions& options = context_.match_options;
    const auto kind = [&](Versus versus, const std::string& key, std::string_view icon) {
        return ui::option(text[key], options.versus == versus,
                          [&options, versus] { options.versus = versus; })
            .with_icon(icon)
            .with_hint(text[key + "_hint"]);
    };
    menu.rows.push_back({board_link(go), modes_link(text, options.modes, [this, go] {
                             go(Open{modes_for_a_match(context_, boards_own_modes())});
                         })});
    menu.rows.push_back({kind(Versus::last_alive, "versus.last_alive", "icons/crown"),
                         kind(Versus::score_race, "versus.score_race", "icons/sprint")});
    menu.rows.push_back(
        {options.versus == Versus::score_race
             ? ui::slider(text["versus.time"], describe(std::chrono::seconds(options.seconds)),
                          ui::stops(30, 300, 30), options.seconds)
                   .with_icon("icons/clock")
             : ui::slider(text["versus.bouts"], std::to_string(options.bouts), ui::stops(1, 10, 1),
                          options.bouts)
                   .with_icon("icons/scores")});
}

void MatchForm::choose_board(std::size_t board) {
    MatchOptions& options = context_.match_options;
    options.board = board;
    context_.attempt(formats::Trouble::level_refused, [&] {
        RoundChoice choice = choice_of({boards_.at(board)()}, options.modes);
        if (const Modes dropped = drop_unplayable_modes(choice); dropped.any()) {
            dropped.for_each([&options](Mode mode) { options.modes.set(mode, false); });
            context_.notices.tell(
                context_.text.format("notice.modes_left_out", describe(dropped, context_.text)));
        }
    });
}

Modes MatchForm::boards_own_modes() const {
    Modes own;
    context_.attempt(formats::Trouble::level_refused,
                     [&] { own = boards_.at(context_.match_options.board)().rules.modes; });
    return own;
}

Setup MatchForm::setup() const {
    const MatchOptions& options = context_.match_options;
    RoundChoice choice = choice_of({boards_.at(options.board)()}, options.modes);
    drop_unplayable_modes(choice);
    Setup setup = std::move(choice.setup);
    Rules& rules = setup.rules;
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
