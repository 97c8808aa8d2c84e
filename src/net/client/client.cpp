#include "net/client/client.hpp"

#include <algorithm>
#include <utility>
#include <variant>

#include "net/client/udp_link.hpp"
#include "snake/contest.hpp"

namespace snake::net {

ClientMatch::ClientMatch(Snapshot snapshot, ClientEvents& out)
    : number(snapshot.match),
      confirmed(std::move(snapshot.recording), out),
      prediction(confirmed, std::move(snapshot.seats)),
      clock(confirmed.state().steps == 0 ? -bout_countdown : confirmed.state().elapsed) {}

Client::Client(ClientOptions options)
    : own_link_(std::make_unique<UdpLink>(options.server)),
      connection_(own_link_->transport(), std::move(options)) {}

Client::Client(ClientTransport& transport, ClientOptions options)
    : connection_(transport, std::move(options)) {}

Client::~Client() {
    leave();
}

const Member* Client::self() const {
    const auto found = std::ranges::find(lobby_.members, id(), &Member::id);
    return found == lobby_.members.end() ? nullptr : &*found;
}

void Client::set_ready(bool ready) {
    ready_to_send_ = ready;
    revision_agreed_to_ = has_roster_ ? std::optional(settings_revision_) : std::nullopt;
}

void Client::choose_team(ChooseTeam choice) {
    if (connection_.is_admitted() && choice_limit_.spend(updated_at_)) {
        connection_.send(choice);
    }
}

bool Client::press(int seat, Direction direction) {
    constexpr int copies_of_a_turn = 3;
    if (link() != Link::joined || !match_ || !match_->prediction.press(seat, direction)) {
        return false;
    }
    quick_repeats_left_ = copies_of_a_turn;
    return true;
}

ClientEvents Client::update(Time now) {
    if (!epoch_) {
        epoch_ = updated_at_ = now;
    }
    now = std::max(now, updated_at_);
    const Duration passed = now - std::exchange(updated_at_, now);
    input_delay_.add_frame(passed);
    ClientEvents out;
    if (error()) {
        return out;
    }
    try {
        receive(now, out);
        connection_.update(now, passed);
    } catch (const Error& failure) {
        connection_.end(failure);
    }
    if (connection_.is_admitted()) {
        send_seats(now);
        send_ready(now);
        send_turns(now);
    }
    connection_.update_transport();
    if (match_) {
        match_->clock.advance(passed, time_to_show(now));
        match_->prediction.update(match_->confirmed, match_->clock.time(), out);
    }
    return out;
}

/// After anything costly it leaves the rest for the next update, so that frames keep coming.
void Client::receive(Time now, ClientEvents& out) {
    while (auto message = connection_.receive(now)) {
        const bool is_costly = std::holds_alternative<Snapshot>(*message) ||
                               std::holds_alternative<Proposal>(*message);
        handle(std::move(*message), now, out);
        if (is_costly || out.finished || out.confirmed.size() >= max_steps_at_once) {
            break;
        }
    }
}

void Client::handle(ServerMessage message, Time now, ClientEvents& out) {
    if (const auto* steps = std::get_if<Steps>(&message)) {
        handle_steps(*steps, now, out);
    } else if (auto* snapshot = std::get_if<Snapshot>(&message)) {
        handle_snapshot(std::move(*snapshot), out);
    } else if (auto* roster = std::get_if<Roster>(&message)) {
        lobby_.members = std::move(roster->members);
        lobby_.players_needed = roster->players_needed;
        lobby_.match = roster->match;
        lobby_.stand_in_points = roster->stand_in_points;
        has_roster_ = true;
    } else if (auto* proposal = std::get_if<Proposal>(&message)) {
        lobby_.settings = std::move(proposal->settings);
        settings_revision_ = proposal->revision;
    } else if (auto* tally = std::get_if<match::Tally>(&message)) {
        lobby_.tally = std::move(*tally);
    } else if (const auto* welcome = std::get_if<Welcome>(&message)) {
        handle_welcome(*welcome);
    } else {
        connection_.fail(Failure::protocol_violation);
    }
}

void Client::handle_welcome(const Welcome& welcome) {
    if (std::exchange(token_, welcome.token) != welcome.token) {
        match_.reset();  // The server takes us for someone new, so that match is gone.
    }
    lobby_.tally = {};
    has_roster_ = false;
    input_delay_ = {};
    if (match_) {
        match_->prediction.clear_turns();
    }
}

void Client::handle_snapshot(Snapshot snapshot, ClientEvents& out) {
    if (match_ && snapshot.match == match_->number &&
        snapshot.seats == match_->prediction.seats() &&
        match_->confirmed.leads_to(snapshot.recording)) {
        match_->confirmed.rebuild(snapshot.recording, out);
        match_->prediction.invalidate();
        match_->awaits_snapshot = false;
    } else {
        for (ClientEvents::Step& of_the_last_match : out.confirmed) {
            of_the_last_match.events.clear();  // This one may not have their seats.
        }
        match_.emplace(std::move(snapshot), out);
    }
}

void Client::handle_steps(const Steps& steps, Time now, ClientEvents& out) {
    // A game that is out of sync again after each snapshot cannot be the same game.
    constexpr int most_desyncs = 3;
    if (steps.transit) {
        input_delay_.add_transit(*steps.transit);
    }
    if (!match_ || steps.match != match_->number || match_->awaits_snapshot) {
        return;
    }
    match_->started_at = steps.started_at;
    ConfirmedState& confirmed = match_->confirmed;
    const std::int64_t known = confirmed.recording().steps();
    const Duration next_step = confirmed.state().elapsed + step_duration(confirmed.state(), false);
    if (!confirmed.extend(steps, out)) {
        match_->awaits_snapshot = true;
        if (++match_->desyncs > most_desyncs) {
            connection_.fail(Failure::protocol_violation);
        }
        connection_.send(Resync{});
    } else if (confirmed.recording().steps() > known) {
        match_->desyncs = 0;
        // A full message is the client catching up, and says nothing of the line.
        if (steps.turns.size() < max_steps_at_once) {
            match_->step_delays.add(now - *epoch_ - next_step);
        }
        match_->prediction.confirm_turns_before(steps.consumed);
    }
}

void Client::send_seats(Time now) {
    if (seats_to_send_ == options().seats) {
        seats_to_send_.reset();
    } else if (seats_to_send_ && choice_limit_.spend(now)) {
        connection_.ask_for_seats(*std::exchange(seats_to_send_, std::nullopt));
    }
}

void Client::send_ready(Time now) {
    if (!ready_to_send_ || !has_roster_ || self() == nullptr) {
        return;
    }
    if (ready_to_send_ == self()->ready && ready_to_send_ == ready_sent_) {
        ready_to_send_.reset();
    } else if (choice_limit_.spend(now)) {
        connection_.send(
            Ready{lobby_.match, revision_agreed_to_.value_or(settings_revision_), *ready_to_send_});
        ready_sent_ = std::exchange(ready_to_send_, std::nullopt);
    }
}

void Client::send_turns(Time now) {
    constexpr Millis gap_with_turns{50};
    constexpr Millis gap_without_turns{100};
    TurnInput input{std::chrono::floor<Millis>(now - *epoch_)};
    if (match_) {
        input.match = match_->number;
        input.confirmed = match_->confirmed.recording().steps();
        input.turns = match_->prediction.unconfirmed_turns();
    }
    if (std::ranges::all_of(input.turns, [](const auto& turns) { return turns.empty(); })) {
        input.turns.clear();
    }
    const Millis gap = input.turns.empty()       ? gap_without_turns
                       : quick_repeats_left_ > 0 ? turn_repeat_gap
                                                 : gap_with_turns;
    if (!turns_sent_at_ || now - *turns_sent_at_ >= gap) {
        connection_.send(input);
        turns_sent_at_ = now;
        quick_repeats_left_ = std::max(quick_repeats_left_ - 1, 0);
    }
}

/// A player runs ahead of the server by the input delay, and a spectator behind it by the lag.
std::optional<Duration> Client::time_to_show(Time now) const {
    if (has_ended(match_->confirmed.state().phase)) {
        return std::nullopt;
    }
    const Duration client_time = now - *epoch_;
    if (const auto lag = match_->step_delays.percentile_90();
        lag && match_->prediction.seats().empty()) {
        return client_time - *lag;
    }
    const auto arrival = input_delay_.arrival_of_press(client_time);
    return arrival && match_->started_at ? std::optional(*arrival - *match_->started_at)
                                         : std::nullopt;
}

Client::Link Client::link() const {
    if (error()) {
        return Link::ended;
    }
    if (connection_.is_admitted() && has_roster_) {
        return Link::joined;
    }
    return lobby_.members.empty() ? Link::connecting : Link::reconnecting;
}

std::optional<ClientView> Client::view() const {
    if (!match_) {
        return std::nullopt;
    }
    return match_->prediction.view(match_->confirmed.recording().setup(), match_->clock.time());
}

Direction Client::planned_heading(int seat) const {
    return match_ ? match_->prediction.planned_heading(seat) : Direction::right;
}

}  // namespace snake::net
