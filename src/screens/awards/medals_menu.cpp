#include <algorithm>
#include <array>

#include "career/career.hpp"
#include "screens/awards/medal_view.hpp"
#include "screens/describe.hpp"
#include "screens/menu_screen.hpp"
#include "screens/own_round.hpp"
#include "screens/screens.hpp"
#include "ui/menu/mode_groups.hpp"
#include "ui/paragraph.hpp"

namespace snake::screens {
namespace {

using career::Medal;
using career::Square;

using CaseColumn = std::vector<std::optional<Mode>>;

/// A column for each group of modes. The last group is the shortest, so it comes first, under plain
/// play.
std::vector<CaseColumn> medal_case() {
    std::vector<CaseColumn> columns(ui::mode_groups.size());
    columns.front().emplace_back();
    for (std::size_t index = 1; const ui::ModeGroup& group : ui::mode_groups) {
        CaseColumn& column = columns.at(index++ % columns.size());
        group.modes.for_each([&column](Mode mode) { column.emplace_back(mode); });
    }
    return columns;
}

constexpr std::array every_medal{Medal::bronze, Medal::silver, Medal::gold, Medal::crown};

/// All about one square: its medal, its rule, its limits and the player's best.
class SquarePlaque {
public:
    SquarePlaque(ui::Canvas& canvas, const ui::Catalogue& text, Square square,
                 const career::Career::SquareResult& result)
        : canvas_(canvas), text_(text), square_(square), result_(result) {}

    void draw(gfx::Rect area, const std::string& play_key) const {
        ui::draw_well(canvas_, area);
        const gfx::Rect inner = area.grown(-area.height / 14);
        const gfx::Rect stand{inner.x, inner.y, inner.height * 5 / 6, inner.height};
        const career::Award& award = result_.award;
        draw_medal(canvas_, award.result,
                   stand.grown(award.result == Medal::none ? -stand.width / 8 : 0),
                   award.needed_assistance());

        const int left = stand.right() + canvas_.px(10);
        const int line = inner.height * 2 / 7;
        const gfx::Rect top{left, inner.y, inner.right() - left, line};
        draw_heading(top);
        draw_rule({left, top.bottom(), top.width, inner.height - 2 * line});
        const gfx::Rect bottom = top.moved(0, inner.height - line);
        const int used = draw_limits(bottom);
        const ui::Prompt prompt{text_["medals.play"], play_key};
        const int width = ui::prompt_width(canvas_, prompt, canvas_.px(11));
        if (!play_key.empty() && used + width <= bottom.width) {
            ui::draw_prompt(canvas_, prompt, {bottom.right() - width / 2, bottom.centre().y},
                            canvas_.px(11));
        }
    }

private:
    void draw_heading(gfx::Rect row) const {
        const int foods = result_.foods.result;
        const bool assisted =
            result_.award.needed_assistance() || result_.foods.needed_assistance();
        const std::string best = dotted({foods > 0 ? text_.format("medals.best", foods) : "",
                                         assisted ? text_["describe.assisted"] : ""});
        const int taken = canvas_.text(best, {row.right(), row.centre().y},
                                       {canvas_.px(12), theme_.text}, ui::Align::right);
        row.width -= taken + canvas_.px(8);
        ui::draw_fitted(canvas_, square_name(square_, text_), row, {canvas_.px(17), theme_.accent});
    }

    void draw_rule(gfx::Rect area) const {
        const BoardSize board = career::board_sizes.at(square_.size);
        const std::string rule =
            dotted({fmt::format("{}×{}", board.width, board.height),
                    square_.mode ? mode_line(*square_.mode, text_) : text_["modes.plain_hint"]});
        const std::string counting = counting_note(square_, text_);
        const std::string note = counting.empty() ? text_["medals.eased"] : counting;
        area.height /= 2;
        ui::draw_fitted(canvas_, rule, area, {canvas_.px(12.5F), theme_.text});
        ui::draw_fitted(canvas_, note, area.moved(0, area.height - canvas_.px(1)),
                        {canvas_.px(11), theme_.muted_text});
    }

    /// Each medal beside what it asks for, with a tick once it is earned. Returns the width.
    int draw_limits(gfx::Rect row) const {
        const int size = canvas_.px(12);
        const int gap = canvas_.px(4);
        const int middle = row.centre().y;
        const career::MedalLimits limits = career::limits_of(square_);
        int x = row.x + 2 * gap +
                canvas_.text(text_["medals.foods"], {row.x, middle}, {size, theme_.muted_text});
        for (const Medal medal : every_medal) {
            if (medal > career::best_medal(square_)) {
                break;
            }
            draw_medal(canvas_, medal, {x, row.y, row.height, row.height});
            x += row.height + gap * 3 / 4;
            const std::string wanted =
                medal == Medal::crown ? text_["medals.fill"] : std::to_string(limits.of(medal));
            x += canvas_.text(wanted, {x, middle}, {size, theme_.text});
            if (medal <= result_.award.result) {
                canvas_.icon("icons/tick", {x + 2 * gap, middle}, 10, theme_.accent);
            }
            x += 5 * gap;
        }
        return x - row.x;
    }

    ui::Canvas& canvas_;
    const ui::Theme& theme_ = canvas_.theme();
    const ui::Catalogue& text_;
    Square square_;
    const career::Career::SquareResult& result_;
};

class MedalsMenu final : public MenuScreen {
public:
    using MenuScreen::MenuScreen;

private:
    /// The totals and the plaque. Then each row of the case is two: its names, and its medals.
    static constexpr std::size_t rows_above = 2;
    /// A mode's badge, and its squares.
    static constexpr std::size_t items_for_a_mode = 1 + career::board_sizes.size();

    ui::Menu build() override {
        career_ = context.career();
        ui::MenuItem plaque = ui::picture(116, [this](ui::Canvas& canvas, gfx::Rect area) {
            const std::string play_key = context.pad ? "A" : "Enter";
            SquarePlaque(canvas, text, focused(), (*career_)[focused()])
                .draw(area, context.by_mouse ? "" : play_key);
        });
        plaque.least_height = 80;
        ui::Menu menu{.title = text.format("medals.heading", career_->squares_with(Medal::bronze),
                                           career::all_squares.size()),
                      .rows = {totals(), {std::move(plaque)}},
                      .width = 780,
                      .emblem = ui::emblems::medals,
                      .header_width = 210};
        const std::size_t rows = std::ranges::max(case_, {}, &CaseColumn::size).size();
        for (std::size_t row = 0; row < rows; ++row) {
            add_case_row(menu, row);
        }
        return menu;
    }

    void add_case_row(ui::Menu& menu, std::size_t row) {
        ui::MenuRow names;
        ui::MenuRow places;
        for (const CaseColumn& column : case_) {
            if (row >= column.size()) {
                names.push_back(gap());
                places.insert(places.end(), items_for_a_mode, gap());
                continue;
            }
            names.push_back(caption(column[row]));
            places.push_back(badge(column[row]));
            for (std::size_t size = 0; size < career::board_sizes.size(); ++size) {
                places.push_back(place({column[row], size}));
            }
        }
        menu.rows.push_back(std::move(names));
        menu.rows.push_back(std::move(places));
    }

    static ui::MenuItem gap() {
        return ui::picture(0, [](ui::Canvas& /*canvas*/, gfx::Rect /*area*/) {});
    }

    Square focused() const {
        const auto [row, column] = control.position();
        return {case_.at(column / items_for_a_mode).at((row - rows_above) / 2),
                column % items_for_a_mode - 1};
    }

    /// How many squares hold each medal.
    ui::MenuRow totals() const {
        ui::MenuRow row;
        row.reserve(every_medal.size());
        for (const Medal medal : every_medal) {
            const auto count = std::ranges::count(
                career_->squares, medal, [](const auto& square) { return square.award.result; });
            row.push_back(ui::picture(0, [medal, count](ui::Canvas& canvas, gfx::Rect area) {
                const int side = canvas.px(24);
                draw_medal(canvas, medal, {area.x, area.y, side, area.height});
                ui::draw_fitted(
                    canvas, std::to_string(count),
                    {area.x + side + canvas.px(2), area.y, area.width - side, area.height},
                    {canvas.px(14), canvas.theme().text});
            }));
        }
        return row;
    }

    /// It also takes the gaps round its row, and gives way where the rows have had to close up.
    ui::MenuItem caption(std::optional<Mode> mode) const {
        const std::string& name = mode ? mode_name(*mode, text) : text["medals.plain"];
        ui::MenuItem item = ui::picture(12, [&name](ui::Canvas& canvas, gfx::Rect area) {
            if (area.height >= canvas.px(5)) {
                ui::draw_fitted(canvas, name,
                                area.moved(area.width / 19, area.height / 6 + canvas.px(1)),
                                {canvas.px(11), canvas.theme().muted_text});
            }
        });
        item.least_height = 0;
        return item;
    }

    /// It is wider than a square, which sets each mode apart from the one before.
    static ui::MenuItem badge(std::optional<Mode> mode) {
        const auto draw = [mode](ui::Canvas& canvas, gfx::Rect area) {
            area = {area.x + area.width / 5, area.y, area.width - area.width / 5, area.height};
            if (mode) {
                ui::draw_mode_badge(canvas, *mode, area, canvas.theme().text);
            } else {
                ui::draw_emblem(canvas, ui::emblems::new_game, area, canvas.theme().text);
            }
        };
        return ui::picture(0, draw).with_weight(1.2F);
    }

    ui::MenuItem place(Square square) {
        ui::MenuItem item = ui::picture(34, [this, square](ui::Canvas& canvas, gfx::Rect area) {
            draw_place(canvas, square, area);
        });
        item.activate = [this, square] { play({{career::rules_of(square)}}); };
        item.least_height = 23;
        item.has_first_focus = square == opens_on_;
        return item;
    }

    /// The focus is a ring, as gold would be lost on it. An empty place shows its size.
    void draw_place(ui::Canvas& canvas, Square square, gfx::Rect area) const {
        constexpr auto size_icons = std::to_array<std::string_view>(
            {"icons/size_small", "icons/size_medium", "icons/size_large"});
        const ui::Theme& theme = canvas.theme();
        const career::Award& award = (*career_)[square].award;
        const bool is_empty = award.result == Medal::none;
        if (square == focused()) {
            canvas.box(area.grown(canvas.px(2.5F)), theme.accent, theme.radius(canvas.px(10)));
            canvas.box(area.grown(-canvas.px(1)), theme.panel, theme.radius(canvas.px(7)));
        } else if (is_empty) {
            ui::draw_well(canvas, area);
        }
        if (is_empty) {
            canvas.icon(size_icons.at(square.size), area.centre(), 17,
                        theme.muted_text.with_alpha(square == focused() ? 255 : 150));
        } else {
            draw_medal(canvas, award.result, area.grown(-canvas.px(1)), award.needed_assistance());
        }
    }

    std::vector<CaseColumn> case_ = medal_case();
    std::shared_ptr<const career::Career> career_;
    Square opens_on_ = career::square_of(context.round->setup()).value_or(Square{});
};

}  // namespace

std::unique_ptr<Screen> medals_menu(Context& context) {
    return std::make_unique<MedalsMenu>(context);
}

}  // namespace snake::screens
