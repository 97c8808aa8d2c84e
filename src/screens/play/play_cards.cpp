#include "screens/play/play_cards.hpp"

#include "levels/campaign.hpp"
#include "levels/daily.hpp"
#include "screens/describe.hpp"
#include "screens/versus/match_cards.hpp"
#include "ui/board/gates.hpp"
#include "ui/easing.hpp"
#include "ui/hud/cards.hpp"
#include "ui/hud/top_bar.hpp"

namespace snake::screens {
namespace {

using namespace std::chrono_literals;
using ui::Action;

/// The head with what lies just before and behind it.
gfx::Rect surroundings(const Snake& snake, const ui::BoardLayout& layout, int least_margin) {
    const int cells_ahead = snake.alive ? 2 : 0;
    return layout.rect_of(shifted(snake.head(), snake.heading, cells_ahead))
        .grown(std::max(3 * layout.cell, least_margin));
}

/// What a player needs to see before play goes on.
std::vector<gfx::Rect> worth_seeing(const State& state, const ui::BoardLayout& layout) {
    constexpr std::size_t most_of_a_kind = 8;
    std::vector<gfx::Rect> places = around_heads(state, layout);
    for (std::size_t index = 0;
         !has_ended(state.phase) && index < std::min(state.food.size(), most_of_a_kind); ++index) {
        places.push_back(layout.rect_of(state.food[index].cell));
    }
    const std::vector gates =
        state.phase == Phase::ready ? ui::gates_of(state.grid) : std::vector<ui::Gate>{};
    for (std::size_t index = 0; index < std::min(gates.size(), most_of_a_kind); ++index) {
        places.push_back(layout.rect_of({gates[index].cells.x, gates[index].cells.y}));
    }
    return places;
}

ui::Prompt prompt(const Context& context, std::string_view key, Action action) {
    return {context.text[key], context.prompt_label(action)};
}

/// Takes the place of the title, which could hide a level's start.
ui::Card level_card(const Context& context, const Standing& standing) {
    const ui::Catalogue& text = context.text;
    const Setup& setup = standing.setup;
    const Rules& rules = setup.rules;
    const std::string title = level_title(setup, text);
    const bool endless = !standing.par && levels::campaign_maze(setup) && setup.challenge.empty();
    const bool one_mode = rules.modes.count() == 1;
    const bool named_for_mode = title.empty() && one_mode;
    const std::string modes = describe(rules.modes, text);
    const std::string heading = title.empty() ? text["modes.title"] : title;
    ui::Card card{named_for_mode ? modes : heading,
                  dotted({rules.target > 0 ? text.format("card.target", rules.target) : "",
                          endless ? text["describe.endless"] : "", named_for_mode ? "" : modes}),
                  prompt(context, "card.start", Action::pause)};
    if (standing.par) {
        card.detail = text.format("campaign.goal", rules.target, standing.par->three_stars);
        card.footnote = text[fmt::format("campaign_lesson.{}",
                                         levels::campaign_number(setup.challenge).value())];
    } else if (one_mode) {
        card.footnote = mode_hint(modes_in(rules.modes).front(), text);
    }
    return card;
}

void add_stars(ui::Card& card, const Context& context, const Standing& standing) {
    const ui::Catalogue& text = context.text;
    const bool last = levels::campaign_number(standing.setup.challenge) == levels::campaign_length;
    card.title = text[last ? "card.last_cleared" : "card.cleared"];
    card.detail = text.format("campaign.result", standing.state.steps, standing.par->three_stars);
    card.stars = standing.par->stars_for(standing.state.steps);
    card.prompt = {text[last ? "card.to_campaign" : "card.next_level"], context.go_on_label()};
    card.footnote = text.format("card.or_again", context.prompt_label(Action::restart));
}

ui::Card end_card(const Context& context, const Standing& standing) {
    const ui::Catalogue& text = context.text;
    const Snake& snake = standing.state.snakes.front();
    const bool won = standing.state.phase == Phase::won;
    const bool record = standing.record && !standing.par;
    const std::string_view cause = snake.alive ? "card.time_up" : "card.over";
    const std::string_view lost = record ? "card.record" : cause;
    ui::Card card{text[won ? "card.won" : lost],
                  text.format(standing.assisted ? "card.assisted_result" : "card.result",
                              snake.score, snake.length()),
                  prompt(context, "card.restart", Action::restart)};
    card.triumph = won || record ? ui::ramp(standing.since_end, 400ms, 1200ms) : 0;
    if (won && !standing.setup.players.empty()) {
        card.title = text["card.filled"];
        card.detail = text.format("card.steps", standing.state.steps);
    }
    if (standing.ghost_score) {
        const int lead = snake.score - *standing.ghost_score;
        const std::string_view not_ahead = lead == 0 ? "ghost.tied" : "ghost.lost";
        card.title = text[lead > 0 ? "ghost.won" : not_ahead];
        card.detail = text.format("ghost.result", snake.score, *standing.ghost_score);
    }
    if (levels::daily_day(standing.setup.challenge)) {
        card.footnote = text.format("card.to_daily", context.go_on_label());
    } else if (!won) {
        card.footnote = text.format("card.rewind", context.prompt_label(Action::rewind));
    } else if (standing.par) {
        add_stars(card, context, standing);
    }
    return card;
}

}  // namespace

void draw_play_card(ui::Canvas& canvas, const Context& context, const Standing& standing,
                    const ui::BoardLayout& layout) {
    const Phase phase = standing.state.phase;
    const gfx::Rect area = ui::below_top_bar(canvas).grown(-canvas.px(21));
    const gfx::Rect around_head =
        surroundings(standing.state.snakes.front(), layout, canvas.px(24));
    const auto draw = [&](const ui::Card& card) {
        const Snake& snake = standing.state.snakes.front();
        // A level's start may need all the room that there is.
        ui::draw_card(canvas, card, phase == Phase::ready ? area.grown(canvas.px(15)) : area,
                      layout.rect_of(snake.head()).grown(layout.cell),
                      worth_seeing(standing.state, layout));
    };
    if (standing.countdown) {
        ui::draw_countdown(canvas, *standing.countdown, area,
                           standing.setup.seats > 1 ? gfx::Rect{} : around_head,
                           around_heads(standing.state, layout));
    } else if (phase == Phase::ready && standing.setup.seats > 1) {
        draw({describe_match(standing.setup.rules, context.text), "",
              prompt(context, "card.start", Action::pause)});
    } else if (phase == Phase::ready && standing.ghost_score) {
        draw({context.text["score.race"], context.text.format("ghost.goal", *standing.ghost_score),
              prompt(context, "card.start", Action::pause)});
    } else if (phase == Phase::ready && (standing.setup.rules.modes.any() ||
                                         !level_title(standing.setup, context.text).empty())) {
        draw(level_card(context, standing));
    } else if (phase == Phase::ready) {
        ui::draw_welcome(canvas, context.text["name"], prompt(context, "card.start", Action::pause),
                         area);
    } else if (phase == Phase::paused) {
        draw({context.text["card.paused"], "", prompt(context, "card.resume", Action::pause),
              standing.can_rewind
                  ? context.text.format("card.rewind", context.prompt_label(Action::rewind))
                  : ""});
    } else if (phase == Phase::playing && standing.step_by_step && standing.state.steps == 0) {
        ui::draw_tag(canvas, context.text["card.step_by_step"], ui::below_top_bar(canvas));
    } else if (phase == Phase::playing && standing.state.snakes.front().gait == Gait::stopped) {
        ui::draw_tag(canvas, context.text["card.stopped"], ui::below_top_bar(canvas));
    } else if (has_ended(phase)) {
        // The card waits for the crash to be seen; the key works at once.
        const ui::Canvas::Layer fading(canvas, canvas.bounds(),
                                       ui::ramp(standing.since_end, 250ms, 450ms));
        ui::draw_card(canvas, end_card(context, standing), area, around_head);
    }
}

}  // namespace snake::screens
