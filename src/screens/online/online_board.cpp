#include "screens/online/online_board.hpp"

#include "screens/online/lobby_menu.hpp"
#include "screens/play/step_sounds.hpp"
#include "screens/versus/match_cards.hpp"
#include "screens/versus/seating.hpp"
#include "snake/contest.hpp"
#include "ui/board/board_view.hpp"
#include "ui/hud/top_bar.hpp"
#include "ui/snake/nameplates.hpp"

namespace snake::screens {

void OnlineBoard::take(net::News news) {
    for (const net::News::Step& step : news.confirmed) {
        context_.host.log_confirmed(step.state, step.opens_round);
    }
    if (const auto sight = client_.sight(); sight && news.shown != Events{}) {
        if (took_something(news.shown)) {
            bursts_.add(sight->previous, sight->state, context_.now);
        }
        play_sounds(context_.host, sight->state, news.shown);
    }
    if (news.finished) {
        ended_at_ = context_.now;
        store(std::move(*news.finished));
    }
}

void OnlineBoard::store(Recording recording) {
    const State last = replay(recording);
    formats::Replay kept{std::move(recording), false, context_.settings.name, context_.host.date()};
    const auto sight = client_.sight();
    const auto seat = sight ? sight->seat : std::nullopt;
    // Someone who only watched keeps the replay, and earns nothing.
    storage::Summary summary =
        seat ? storage::summarise(kept, last, *seat)
             : storage::Summary{
                   .setup = kept.recording.setup(), .player = kept.player, .date = kept.date};
    context_.archive.finish(std::move(kept), std::move(summary), std::nullopt);
}

void OnlineBoard::handle(const ui::Input& input) {
    const auto sight = client_.sight().value();
    const auto* click = std::get_if<ui::Click>(&input);
    const auto action = controls_.take(input, sight.state.phase);
    if (has_ended(sight.state.phase)) {
        const bool end_was_seen = context_.now - ended_at_ > std::chrono::seconds(1);
        if (action == ui::Action::restart || (click != nullptr && end_was_seen)) {
            client_.set_ready(true);
        }
    } else if (const auto button = action ? ui::direction_of(*action) : std::nullopt) {
        steer(context_.settings.access.two_button_steering
                  ? two_button_turn(*button, client_.planned_heading())
                  : *button);
    } else if (click != nullptr && sight.seat) {
        steer(turn_towards(click->at, sight.state.snakes[*sight.seat].head(),
                           client_.planned_heading(), layout_));
    }
}

void OnlineBoard::steer(Direction direction) {
    if (client_.press(direction)) {
        context_.host.play(ui::Sound::turn);
    }
}

void OnlineBoard::draw(ui::Canvas& canvas, const net::Sight& sight) {
    const State& state = sight.state;
    const gfx::Rect area = ui::below_top_bar(canvas);
    layout_ = ui::lay_out_board(canvas, state.grid.size(), area);
    menu_button_ = ui::menu_button_rect(canvas);
    ui::Moment moment{sight.previous, state, sight.progress,
                      has_ended(state.phase) ? context_.now - ended_at_ : Duration{}};
    std::vector plates = nameplates(sight.setup, context_);
    if (sight.seat) {
        moment.next_turns[*sight.seat] = sight.next_turn;
        plates[*sight.seat] = {context_.text["seat.you"], true};
    }

    ui::draw_top_bar(canvas, context_.text,
                     {.state = state,
                      .muted = context_.settings.sound.muted,
                      .menu_key = context_.menu_label(),
                      .own_seats = local_seats(plates)});
    ui::draw_board(canvas, moment, layout_);
    ui::draw_nameplates(canvas, moment, layout_, plates);
    bursts_.draw(canvas, layout_, context_.now);
    if (state.phase == Phase::ready) {
        ui::draw_countdown(
            canvas, std::clamp(static_cast<int>(3 * sight.until_start / bout_countdown) + 1, 1, 3),
            area, {}, around_heads(state, layout_));
    } else {
        draw_match_card(canvas, context_.text, moment, layout_, plates, results_foot());
    }
    if (const std::string words = status(sight); !words.empty()) {
        ui::draw_tag(canvas, words, area);
    }
}

std::string OnlineBoard::status(const net::Sight& sight) const {
    if (client_.link() == net::Client::Link::reconnecting) {
        return context_.text["online.reconnecting"];
    }
    return sight.seat || has_ended(sight.state.phase) ? "" : context_.text["online.watching"];
}

ui::Card OnlineBoard::results_foot() const {
    const ui::Catalogue& text = context_.text;
    const auto& members = client_.lobby().members;
    const std::string count = text.format(
        "online.ready_count", std::ranges::count_if(members, &net::Member::ready), members.size());
    const std::string lobby_key = context_.go_on_label();
    if (is_ready(client_)) {
        return {.prompt = {text["online.to_lobby"], lobby_key}, .footnote = count};
    }
    return {.prompt = {text["match.rematch"], context_.prompt_label(ui::Action::restart)},
            .footnote = fmt::format("{} · {}", count, text.format("online.or_lobby", lobby_key))};
}

}  // namespace snake::screens
