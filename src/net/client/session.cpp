#include "net/client/session.hpp"

#include <algorithm>
#include <utility>

#include "net/protocol/limits.hpp"

namespace snake::net {
namespace {

constexpr int copies_of_a_turn = 3;
constexpr Millis gap_with_turns{50};
constexpr Millis gap_without_turns{100};

/// A game that differs again after each fresh start cannot be the same game.
constexpr int most_differences = 3;

}  // namespace

News Session::update(Time now) {
    if (!epoch_) {
        epoch_ = updated_at_ = input_sent_at_ = now;
    }
    now = std::max(now, updated_at_);
    const Duration passed = now - std::exchange(updated_at_, now);
    lead_.add_frame(passed);
    News news;
    if (error()) {
        return news;
    }
    try {
        receive(now, news);
        uplink_.keep_up(now, passed);
    } catch (const Error& failure) {
        uplink_.end(failure);
    }
    if (uplink_.is_admitted()) {
        send_wish(now);
        send_input(now);
    }
    if (replica_) {
        replica_->update(now - *epoch_, passed, lead_, news);
    }
    return news;
}

/// It leaves the rest for the next update after anything costly, so that the window goes on.
void Session::receive(Time now, News& news) {
    while (auto report = uplink_.receive(now)) {
        const bool is_costly =
            std::holds_alternative<Snapshot>(*report) || std::holds_alternative<Plan>(*report);
        take(std::move(*report), now, news);
        if (is_costly || news.finished || news.confirmed.size() >= max_steps_at_once) {
            break;
        }
    }
}

void Session::take(Report report, Time now, News& news) {
    if (const auto* steps = std::get_if<Steps>(&report)) {
        take_steps(*steps, now, news);
    } else if (auto* snapshot = std::get_if<Snapshot>(&report)) {
        if (!replica_ || !replica_->resume(*snapshot, news)) {
            replica_.emplace(std::move(*snapshot), news);
        }
    } else if (auto* roster = std::get_if<Roster>(&report)) {
        lobby_.members = std::move(roster->members);
        lobby_.players_needed = roster->players_needed;
        latest_match_ = roster->match;
        has_roster_ = true;
    } else if (auto* plan = std::get_if<Plan>(&report)) {
        lobby_.plan = std::move(*plan);
    } else if (const auto* welcome = std::get_if<Welcome>(&report)) {
        if (std::exchange(token_, welcome->token) != welcome->token) {
            replica_.reset();  // The server takes us for someone new, so that match is gone.
        }
        has_roster_ = false;
        lead_ = {};
        if (replica_) {
            replica_->picture().forget_turns();
        }
    } else {
        uplink_.fail(Failure::broken_rules);
    }
}

void Session::take_steps(const Steps& steps, Time now, News& news) {
    if (steps.transit) {
        lead_.add_transit(*steps.transit);
    }
    if (replica_ && !replica_->take(steps, now - *epoch_, news)) {
        if (replica_->differences() > most_differences) {
            uplink_.fail(Failure::broken_rules);
        }
        uplink_.send(Resync{});
    }
}

void Session::send_wish(Time now) {
    const auto self = std::ranges::find(lobby_.members, id(), &Member::id);
    if (!wish_ || !has_roster_ || self == lobby_.members.end()) {
        return;
    }
    if (wish_ == self->ready && wish_ == wish_sent_) {
        wish_.reset();
    } else if (wishes_.spend(now)) {
        uplink_.send(Ready{latest_match_, *wish_});
        wish_sent_ = std::exchange(wish_, std::nullopt);
    }
}

void Session::send_input(Time now) {
    Input input{std::chrono::floor<Millis>(now - *epoch_)};
    if (replica_) {
        input.match = replica_->number();
        input.confirmed = replica_->truth().recording().steps();
        input.turns = replica_->picture().unconfirmed();
    }
    const Millis gap = input.turns.empty()  ? gap_without_turns
                       : urgent_inputs_ > 0 ? turn_repeat_gap
                                            : gap_with_turns;
    if (now - input_sent_at_ >= gap) {
        uplink_.send(input);
        input_sent_at_ = now;
        urgent_inputs_ = std::max(urgent_inputs_ - 1, 0);
    }
}

Client::Link Session::link() const {
    if (error()) {
        return Client::Link::ended;
    }
    if (uplink_.is_admitted() && has_roster_) {
        return Client::Link::joined;
    }
    return lobby_.members.empty() ? Client::Link::connecting : Client::Link::reconnecting;
}

std::optional<Sight> Session::sight() const {
    return replica_ ? std::optional(replica_->sight()) : std::nullopt;
}

bool Session::press(Direction direction) {
    if (link() != Client::Link::joined || !replica_ || !replica_->picture().press(direction)) {
        return false;
    }
    urgent_inputs_ = copies_of_a_turn;
    return true;
}

Direction Session::planned_heading() const {
    return replica_ ? replica_->picture().planned_heading() : Direction::right;
}

}  // namespace snake::net
