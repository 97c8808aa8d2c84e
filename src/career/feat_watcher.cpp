#include "career/feat_watcher.hpp"

#include <algorithm>
#include <string>

#include "formats/player.hpp"
#include "formats/text.hpp"

namespace snake::career {
namespace {

Company company_in(const formats::Replay& replay) {
    const std::vector players = formats::players_of(replay.recording.setup());
    const formats::Player keeper = formats::parse_player(formats::trimmed(replay.player));
    Company company;
    for (std::size_t seat = 0; const formats::Player& player : players) {
        company.own_seats[seat++] =
            std::holds_alternative<formats::LocalPlayer>(player) ||
            (std::holds_alternative<formats::NamedPlayer>(player) && player == keeper) ||
            (players.size() == 1 && !std::holds_alternative<formats::BotKind>(player));
        company.hard_snakes += player == formats::Player(formats::BotKind::hard) ? 1 : 0;
    }
    return company;
}

Swerve swerve_between(Direction before, Direction after) {
    if (after == clockwise(before)) {
        return Swerve::right;
    }
    return after == anticlockwise(before) ? Swerve::left : Swerve::none;
}

int meals_of(int seat, const EventList& events) {
    return static_cast<int>(std::ranges::count_if(events, [seat](const Event& event) {
        return event.kind == EventKind::ate && event.seat == seat;
    }));
}

}  // namespace

FeatWatcher::FeatWatcher(const formats::Replay& replay, const State& first)
    : company_(company_in(replay)) {
    OwnSnake own;
    for (const Achievement achievement : all_achievements) {
        const Feat& feat = feat_of(achievement);
        if (counts_for(feat, replay.recording.setup())) {
            (feat.each_step ? own.each_step : own.on_events)
                .push_back({achievement, feat.each_step ? feat.each_step : feat.on_events});
        }
    }
    for (const Snake& snake : first.snakes) {
        if (company_.own_seats[own.seat]) {
            own.place = {snake.head(), snake.heading};
            snakes_.push_back(own);
        }
        ++own.seat;
    }
}

void FeatWatcher::note(const State& state, const Turns& turns, const EventList& events) {
    for (OwnSnake& own : snakes_) {
        const Snake& snake = state.snakes[own.seat];
        const bool moved = snake.alive && snake.gait == Gait::moved;
        const Stride stride{.state = state,
                            .events = events,
                            .company = company_,
                            .seat = own.seat,
                            .snake = snake,
                            .before = own.place,
                            .moved = moved,
                            .swerve = moved && own.was_moving
                                          ? swerve_between(own.place.heading, snake.heading)
                                          : Swerve::none,
                            .boosted = turns.boost,
                            .meals = meals_of(own.seat, events)};
        ask(own.each_step, stride);
        if (!events.empty()) {
            ask(own.on_events, stride);
        }
        own.place = {snake.head(), snake.heading};
        own.was_moving = moved;
    }
}

void FeatWatcher::ask(const std::vector<Watch>& watches, const Stride& stride) {
    for (const auto& [achievement, tracker] : watches) {
        feats_[achievement] = std::max(feats_[achievement], tracker(stride));
    }
}

}  // namespace snake::career
