#include <algorithm>
#include <limits>

#include "formats/text.hpp"
#include "screens/describe.hpp"
#include "screens/editor/dialogs.hpp"
#include "screens/editor/level_view.hpp"
#include "screens/editor/status_lines.hpp"
#include "screens/menu_parts.hpp"
#include "screens/menu_screen.hpp"
#include "screens/screens.hpp"
#include "snake/queries.hpp"
#include "ui/board/board_view.hpp"
#include "ui/board/scenery.hpp"
#include "ui/paragraph.hpp"

namespace snake::screens {
namespace {

class LevelSettingsMenu final : public MenuScreen {
public:
    LevelSettingsMenu(Context& shared, editor::EditorSession& session,
                      std::function<void()> save_as)
        : MenuScreen(shared), session_(session), save_as_(std::move(save_as)) {}

    /// Always from the level as it was, so that a board that shrinks and grows again loses nothing.
    Next update() override {
        if (editor::LevelSettings now = chosen(); now != applied_) {
            applied_ = std::move(now);
            editor::EditableLevel next = original_;
            next.apply(applied_);
            session_.tools().history().change(std::move(next));
            session_.refresh();
        }
        return Stay{};
    }

    Next handle(const ui::Input& input) override {
        Next next = MenuScreen::handle(input);
        update();
        return next;
    }

private:
    enum class Page : std::uint8_t { board, goal, rules };

    static constexpr std::size_t rows_on_a_page = 6;

    ui::Menu build() override {
        ui::Menu menu{.title = text["editor_level.title"], .width = 620};
        menu.rows.push_back(
            {page_tab(text["editor_level.board"], "icons/tool_wall", Page::board, page_),
             page_tab(text["editor_level.goal"], "icons/star", Page::goal, page_),
             page_tab(text["editor_level.rules"], "icons/sliders", Page::rules, page_)});
        std::vector<ui::MenuItem> items = page_items();
        // Every page is as tall, so that the tabs stay under the pointer.
        items.resize(rows_on_a_page, ui::label(""));
        menu.add_grid(1, std::move(items));
        menu.rows.push_back({ui::button(text["editor_save.save_as"],
                                        [this] {
                                            save_as_();
                                            go(Back{});
                                        })
                                 .with_hint(text["editor_save.save_as_hint"]),
                             ui::button(text["common.ok"], [this] { go(Back{}); }).as_primary()});
        menu.aside = {1, rows_on_a_page, 0.33F,
                      [this](ui::Canvas& canvas, gfx::Rect area) { draw_preview(canvas, area); }};
        return menu;
    }

    std::vector<ui::MenuItem> page_items() {
        switch (page_) {
            case Page::board: return board_items();
            case Page::goal: return goal_items();
            case Page::rules: break;
        }
        return rules_items();
    }

    std::vector<ui::MenuItem> board_items() {
        const auto sides = ui::stops(min_board_side, 100, 1, ui::stops(104, max_board_side, 4));
        const auto side = [&](std::string_view key, int& value) {
            return ui::slider(text[key], std::to_string(value), sides, value)
                .with_hint(text["editor_level.size_hint"]);
        };
        return {
            ui::link(
                text["editor_level.name"], [this] { ask_name(); }, formats::one_line(wanted_.name))
                .focused_first(),
            side("custom.width", rules_.board.width),
            side("custom.height", rules_.board.height),
            edges_choice(text, rules_.edges),
            scenery_choice(),
            ui::link(
                text["editor_level.author"], [this] { ask_author(); },
                formats::one_line(wanted_.author))};
    }

    std::vector<ui::MenuItem> goal_items() {
        std::vector<ui::MenuItem> items{goal_choice()};
        if (rules_.goal == Goal::outlast) {
            items.push_back(number("rivals", ui::stops(1, max_seats - 1, 1), rival_count_));
            items.push_back(strength_choice());
        } else {
            if (counts_foods(rules_.goal)) {
                items.push_back(number("target", ui::stops(0, 50, 1, ui::stops(60, 200, 10)),
                                       rules_.target,
                                       rules_.food == 0 ? "editor_level.all_food" : "common.none"));
            } else if (rules_.goal == Goal::survive) {
                items.push_back(number("steps", ui::stops(10, 500, 10, ui::stops(600, 3000, 100)),
                                       rules_.steps_to_last));
            }
            items.push_back(puzzle_toggle());
        }
        items.push_back(number("food", ui::stops(0, 20, 1, ui::stops(25, 100, 5)), rules_.food));
        const auto pars = ui::stops(0, 200, 1, ui::stops(205, 600, 5, ui::stops(650, 3000, 50)));
        items.push_back(number(applied_.rules.puzzle ? "par" : "three_stars", pars, three_stars_));
        if (!applied_.rules.puzzle && three_stars_ > 0) {
            two_stars_ = std::max(two_stars_, three_stars_);
            items.push_back(number("two_stars", pars, two_stars_));
        }
        return items;
    }

    std::vector<ui::MenuItem> rules_items() {
        const auto open_modes = [this] {
            go(Open{modes_blender(context, rules_.modes, level().modes_of_placed())});
        };
        std::vector<ui::MenuItem> items{
            speed_choice(),
            number("length", ui::stops(1, 30, 1, ui::stops(35, 100, 5)), rules_.length),
            ui::link(text["modes.title"], open_modes,
                     rules_.modes.any() ? text.format("modes.count", rules_.modes.count())
                                        : text["common.none"])
                .with_hint(list_all(rules_.modes, text)),
            ui::toggle(text["custom.mixed_fruit"], rules_.mixed_fruit),
            ui::toggle(text["editor_level.fixed_seed"], keeps_seed_)
                .with_hint(text["editor_level.fixed_seed_hint"])};
        if (keeps_seed_) {
            items.push_back(ui::link(
                text["editor_level.seed"], [this] { ask_seed(); }, std::to_string(seed_)));
        }
        return items;
    }

    ui::MenuItem number(std::string_view name, const std::vector<int>& stops, int& value,
                        std::string_view zero_key = "common.none") const {
        return ui::slider(text[fmt::format("editor_level.{}", name)],
                          value > 0 ? std::to_string(value) : text[zero_key], stops, value)
            .with_hint(text[fmt::format("editor_level.{}_hint", name)]);
    }

    ui::MenuItem scenery_choice() {
        std::vector<std::string> options{text["common.none"]};
        for (const std::string_view name : formats::scenery_names.words) {
            options.push_back(text[fmt::format("scenery.{}", name)]);
        }
        std::optional<Scenery>& place = wanted_.scenery;
        return ui::choice(text["editor_level.scenery"], options,
                          place ? static_cast<std::size_t>(*place) + 1 : 0,
                          [&place](std::size_t option) {
                              place = option > 0 ? std::optional(static_cast<Scenery>(option - 1))
                                                 : std::nullopt;
                          })
            .with_hint(text["editor_level.scenery_hint"]);
    }

    ui::MenuItem goal_choice() {
        std::vector<std::string> options(formats::goal_names.words.size());
        for (std::size_t goal = 0; goal < options.size(); ++goal) {
            options[goal] = goal_name(static_cast<Goal>(goal), text);
        }
        const auto choose = [this](std::size_t option) {
            rules_.goal = static_cast<Goal>(option);
            rules_.steps_to_last =
                std::max(rules_.steps_to_last, editor::suited_to_goal(wanted_).rules.steps_to_last);
        };
        return ui::choice(text["editor_level.goal"], options, static_cast<std::size_t>(rules_.goal),
                          choose)
            .with_hint(text[fmt::format("editor_goal.{}_hint", formats::goal_names[rules_.goal])]);
    }

    /// The first rival's shows, and a choice holds for them all.
    ui::MenuItem strength_choice() {
        using formats::BotKind;
        const std::vector options{bot_name(BotKind::easy, text), bot_name(BotKind::normal, text),
                                  bot_name(BotKind::hard, text)};
        return ui::choice(
            text["editor_level.strength"], options, static_cast<std::size_t>(rivals().front()),
            [this](std::size_t option) { wanted_.rivals = {static_cast<BotKind>(option)}; });
    }

    /// A puzzle is served no food, unless that is asked for afterwards.
    ui::MenuItem puzzle_toggle() {
        const auto set = [this](bool puzzle) {
            if (puzzle && !rules_.puzzle) {
                served_without_puzzle_ = std::exchange(rules_.food, 0);
            } else if (!puzzle && rules_.puzzle) {
                rules_.food = std::max(rules_.food, served_without_puzzle_);
            }
            rules_.puzzle = puzzle;
        };
        ui::MenuItem item = ui::toggle(text["editor_level.puzzle"], rules_.puzzle);
        item.activate = [this, set] { set(!rules_.puzzle); };
        item.adjust = [set](int direction) { set(direction > 0); };
        return std::move(item).with_hint(text["editor_level.puzzle_hint"]);
    }

    /// The levels, rising speed, and the exact step that the level came with, if it is no level's.
    ui::MenuItem speed_choice() {
        constexpr std::size_t rising = speed_level_ms.size();
        const int own_step = original_.rules().step_ms;
        std::vector options = speed_options(text);
        if (!speed_level(own_step)) {
            options.push_back(text.format("unit.ms", own_step));
        }
        const auto speed = speed_level(rules_.step_ms);
        const std::size_t steady = speed ? *speed - 1 : rising + 1;
        return ui::choice(text["custom.speed"], options, rules_.rising_speed ? rising : steady,
                          [this, own_step](std::size_t option) {
                              rules_.rising_speed = option == rising;
                              rules_.step_ms = option < rising ? speed_level_ms[option] : own_step;
                          });
    }

    void ask_name() {
        go(Open{level_name_prompt(context, text["editor_level.name"], wanted_.name,
                                  [this](std::string name) { wanted_.name = std::move(name); })});
    }

    void ask_author() {
        const auto accept = [this](const std::string& typed) {
            wanted_.author = formats::trimmed(typed);
        };
        go(Open{text_prompt(context, {text["editor_level.author"],
                                      wanted_.author.empty() ? settings.name : wanted_.author,
                                      accept, formats::max_level_name})});
    }

    void ask_seed() {
        const auto accept = [this](const std::string& typed) {
            const auto seed = formats::parse_integer<std::uint64_t>(formats::trimmed(typed));
            seed_ = seed.value_or(seed_);
            if (!seed) {
                context.notices.confirm(text["editor_level.bad_seed"]);
            }
        };
        go(Open{text_prompt(context, {text["editor_level.seed"], std::to_string(seed_), accept,
                                      std::numeric_limits<std::uint64_t>::digits10 + 1})});
    }

    /// The menu hides the board, so it has a small one, and says what is wrong.
    void draw_preview(ui::Canvas& canvas, gfx::Rect area) const {
        const gfx::Rect picture{area.x, area.y, area.width, area.height * 2 / 3};
        {
            const ui::Canvas::InScenery place(canvas, level().scenery());
            const ui::Canvas::Layer clipped(canvas, picture);
            ui::draw_scenery(canvas);
            draw_level(canvas, level(), session_.check(),
                       ui::BoardLayout::fit(level().size(), picture, canvas.px(8)));
        }
        const int top = picture.bottom() + canvas.px(6);
        ui::draw_paragraph(canvas, describe_flaw(session_.check(), text),
                           {area.x, top, area.width, area.bottom() - top},
                           {canvas.px(11), canvas.theme().accent});
    }

    const editor::EditableLevel& level() const { return session_.tools().level(); }

    /// More are as strong as the last.
    std::vector<formats::BotKind> rivals() const {
        std::vector all = wanted_.rivals;
        all.resize(rival_count_, all.empty() ? formats::BotKind::normal : all.back());
        return all;
    }

    editor::LevelSettings chosen() const {
        editor::LevelSettings all = wanted_;
        all.rivals = rivals();
        all.seed = keeps_seed_ ? std::optional(seed_) : std::nullopt;
        all = editor::suited_to_goal(std::move(all));
        if (three_stars_ != steps_of(original_par_.three_stars) ||
            two_stars_ != steps_of(original_par_.two_stars)) {
            const int lesser = all.rules.puzzle ? three_stars_ : std::max(two_stars_, three_stars_);
            all.par =
                three_stars_ > 0 ? std::optional(formats::Par{lesser, three_stars_}) : std::nullopt;
        }
        return all;
    }

    static int steps_of(std::int64_t par) {
        return static_cast<int>(std::min<std::int64_t>(par, std::numeric_limits<int>::max()));
    }

    editor::EditorSession& session_;
    std::function<void()> save_as_;
    Page page_ = Page::board;
    editor::EditableLevel original_ = level();
    editor::LevelSettings applied_ = original_.settings();

    // These remember what the goal in force has no use for, in case it changes back.
    editor::LevelSettings wanted_ = applied_;
    Rules& rules_ = wanted_.rules;
    int rival_count_ = std::max(static_cast<int>(wanted_.rivals.size()), 1);
    int served_without_puzzle_ = 0;
    formats::Par original_par_ = wanted_.par.value_or(formats::Par{});
    int three_stars_ = steps_of(original_par_.three_stars);
    int two_stars_ = steps_of(original_par_.two_stars);
    bool keeps_seed_ = wanted_.seed.has_value();
    std::uint64_t seed_ = wanted_.seed.value_or(0);
};

}  // namespace

std::unique_ptr<Screen> level_settings_menu(Context& context, editor::EditorSession& session,
                                            std::function<void()> save_as) {
    return std::make_unique<LevelSettingsMenu>(context, session, std::move(save_as));
}

}  // namespace snake::screens
