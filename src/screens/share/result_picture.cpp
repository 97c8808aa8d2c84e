#include <algorithm>
#include <utility>
#include <vector>

#include "levels/challenges.hpp"
#include "screens/board/board_frame.hpp"
#include "screens/board/seating.hpp"
#include "screens/describe.hpp"
#include "screens/share/shown_round.hpp"
#include "snake/contest.hpp"
#include "ui/board/board_view.hpp"
#include "ui/board/scenery.hpp"
#include "ui/paragraph.hpp"

namespace snake::screens {
namespace {

using gfx::Rect;

/// The panel beside the board: the game, the round, its result, and who played it when.
class ResultPanel {
public:
    ResultPanel(ui::Canvas& canvas, const ShownRound& round, const BoardFrame& frame)
        : canvas_(canvas), round_(round), frame_(frame) {}

    void draw(Rect bounds) {
        ui::draw_panel(canvas_, bounds);
        rest_ = bounds.grown(-canvas_.px(18));
        draw_heading();
        const Rect foot = take_foot();
        const bool is_match = match::is_match(setup_);
        is_match ? draw_match() : draw_figures();
        const std::string player = is_match ? "" : formats::one_line(round_.replay.player);
        ui::draw_fitted(
            canvas_,
            dotted({player, describe(round_.replay.date),
                    round_.replay.assisted && !is_match ? assistance_in(setup_, text_) : ""}),
            foot, {canvas_.px(13), theme_.muted_text}, ui::Align::centre);
    }

private:
    Rect take(float units) {
        const Rect row{rest_.x, rest_.y, rest_.width, canvas_.px(units)};
        rest_.y += row.height;
        rest_.height -= row.height;
        return row;
    }

    Rect take_foot() {
        rest_.height -= canvas_.px(20);
        return {rest_.x, rest_.bottom(), rest_.width, canvas_.px(20)};
    }

    void draw_heading() {
        const Rect row = take(52);
        const int size =
            ui::fitted_size(canvas_, text_["name"], canvas_.px(32), row.width - 2 * row.height);
        const int width = row.height + canvas_.px(12) + canvas_.text_width(text_["name"], size);
        const int left = std::max(row.centre().x - width / 2, row.x);
        canvas_.picture("icon", {left, row.y, row.height, row.height});
        const int name_left = left + row.height + canvas_.px(12);
        ui::draw_line(canvas_, text_["name"],
                      {name_left, row.y, row.right() - name_left, row.height}, {size, theme_.text});
        take(10);
        const std::string kind = match::is_match(setup_) ? describe_match(setup_.rules, text_) : "";
        ui::draw_paragraph(canvas_, dotted({kind, describe(setup_, text_)}), take(44),
                           {canvas_.px(15), theme_.muted_text}, ui::Align::centre);
    }

    /// What the round is ranked by comes first.
    std::vector<ui::Card::Figure> figures() const {
        const Snake& snake = state_.snakes.front();
        const ui::Card::Figure score{text_["bar.score"], std::to_string(snake.score)};
        const ui::Card::Figure length{text_["bar.length"], std::to_string(snake.length())};
        const ui::Card::Figure time{text_["bar.time"], describe(state_.elapsed)};
        const ui::Card::Figure steps{text_[setup_.rules.puzzle ? "bar.moves" : "bar.steps"],
                                     std::to_string(state_.steps)};
        const auto ranking =
            state_.phase == Phase::won ? storage::ranking_of(setup_) : storage::Ranking::points;
        if (ranking == storage::Ranking::time) {
            return {{time.caption, describe_precisely(state_.elapsed)}, score, steps};
        }
        if (ranking == storage::Ranking::steps) {
            const ui::Card::Figure par{text_["bar.par"],
                                       round_.par ? std::to_string(round_.par->three_stars) : "–"};
            return {steps, length, setup_.rules.puzzle ? par : time};
        }
        return {score, length, time};
    }

    void draw_figure(const ui::Card::Figure& figure, Rect area, gfx::Color color) {
        const int caption = std::max(area.height / 5, canvas_.px(16));
        ui::draw_fitted(canvas_, figure.caption, {area.x, area.y, area.width, caption},
                        {caption * 2 / 3, theme_.muted_text}, ui::Align::centre);
        const Rect value{area.x, area.y + caption, area.width, area.height - caption};
        int size = value.height * 4 / 5;
        size = std::min(size,
                        size * value.width / std::max(canvas_.text_width(figure.value, size), 1));
        canvas_.text(figure.value, value.centre(), {size, color}, ui::Align::centre);
    }

    void draw_stars(int earned, Rect row) {
        for (int star = 0; star < 3; ++star) {
            const auto tint =
                star < earned ? std::nullopt : std::optional(theme_.text.with_alpha(50));
            canvas_.sprite({.picture = "star", .size = {row.height, row.height}, .tint = tint},
                           gfx::Vec::of(row.centre().x + (star - 1) * (row.height + canvas_.px(6)),
                                        row.centre().y));
        }
    }

    void draw_figures() {
        const std::vector<ui::Card::Figure> all = figures();
        const bool has_stars = round_.par && state_.phase == Phase::won && !setup_.rules.puzzle;
        take(has_stars ? 4 : 30);
        draw_figure(all[0], take(118), theme_.accent);
        if (has_stars) {
            draw_stars(round_.par->stars_for(state_.steps), take(44));
        }
        take(has_stars ? 14 : 26);
        const Rect row = take(72);
        const int width = (row.width - canvas_.px(10)) / 2;
        for (const auto& [index, left] : {std::pair{1, row.x}, {2, row.right() - width}}) {
            const Rect well{left, row.y, width, row.height};
            ui::draw_well(canvas_, well);
            draw_figure(all[index], well.grown(-canvas_.px(9)), theme_.text);
        }
    }

    std::string outcome() const {
        if (match::is_co_op(setup_.rules)) {
            return text_.format("match.together", shared_score(state_, 0));
        }
        if (const auto seat = winner(state_)) {
            return text_.format("match.won_by", frame_.side_name(*seat, text_));
        }
        const bool is_drawn =
            has_ended(state_.phase) && !(state_.contest && state_.contest->called_off);
        return is_drawn ? text_["match.drawn"] : "";
    }

    void draw_match() {
        const float zoom = setup_.seats > 4 ? 0.85F : 0.95F;
        const ui::Standings standings = ui::standings_of(state_, frame_.plates, text_);
        const int height = ui::standings_size(canvas_, standings, zoom).height;
        rest_.y += std::max(rest_.height - height - canvas_.px(44), 0) / 3;
        ui::draw_fitted(canvas_, outcome(), take(44), {canvas_.px(26), theme_.accent},
                        ui::Align::centre);
        ui::draw_standings(canvas_, standings, {rest_.x, rest_.y, rest_.width, height}, zoom);
    }

    ui::Canvas& canvas_;
    const ShownRound& round_;
    const BoardFrame& frame_;
    const ui::Theme& theme_ = canvas_.theme();
    const ui::Catalogue& text_ = round_.text;
    const Setup& setup_ = round_.replay.setup();
    const State& state_ = frame_.moment.state;
    Rect rest_;  ///< What is not drawn on yet.
};

}  // namespace

std::string result_png(const ShownRound& round, ui::Easel& easel) {
    constexpr ui::Viewport card_size{{1280, 720}, 1.5F};
    const Setup& setup = round.replay.setup();
    const State& last = round.replay.playhead.last_state();
    // A crashed snake has had time to look dazed, and a winner none to leave by its exit.
    const Duration since_end = last.phase == Phase::over ? ui::daze_time / 2 : Duration::zero();
    BoardFrame frame{.moment = {last, last, 1, since_end}};
    if (setup.seats > 1) {
        frame.plates = nameplates_for_others(setup, round.replay.player, round.text);
    }
    easel.paint(card_size, [&](ui::Canvas& canvas) {
        canvas.look = round.look;
        const ui::Canvas::InScenery place(canvas, levels::scenery_of(setup));
        ui::dress_seats(canvas, frame.plates);
        ui::draw_scenery(canvas);
        const Rect area = canvas.bounds().grown(-canvas.px(16));
        const int width = canvas.px(match::is_match(setup) ? 350 : 270);
        const ui::BoardLayout board =
            ui::lay_out_board(canvas, last.grid.size(),
                              {area.x, area.y, area.width - width - canvas.px(12), area.height});
        ui::draw_lit_board(canvas, frame.moment, board);
        ui::draw_fringe(canvas, last.rules.edges, board);
        ResultPanel(canvas, round, frame).draw({area.right() - width, area.y, width, area.height});
    });
    return easel.png();
}

}  // namespace snake::screens
