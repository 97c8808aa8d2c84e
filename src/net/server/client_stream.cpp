#include "net/server/client_stream.hpp"

#include <algorithm>
#include <utility>

namespace snake::net {
namespace {

constexpr Millis gap_before_new_steps{45};
constexpr Millis gap_before_repeat{50};
constexpr Millis gap_before_heartbeat{100};

std::vector<OwnSeat> own_seats_of(const Member& member) {
    std::vector<OwnSeat> seats;
    for (const Person& person : member.people) {
        if (person.seat) {
            seats.push_back({*person.seat, person.controls});
        }
    }
    std::ranges::sort(seats, {}, &OwnSeat::seat);
    return seats;
}

}  // namespace

ClientStream::ClientStream(Transport& transport, PeerId peer, const Participant& who, Time epoch)
    : transport_(transport),
      peer_(peer),
      member_(who.member.id),
      epoch_(epoch),
      steps_sent_at_(epoch) {
    enqueue(Welcome{member_, who.token});
}

void ClientStream::take(const TurnInput& input, Time now) {
    constexpr std::chrono::years longest_transit{30};
    transit_ =
        std::clamp<Millis>(server_time(now) - input.sent_at, -longest_transit, longest_transit);
    if (match_ && input.match == match_->number()) {
        acknowledged_ = std::clamp(input.confirmed, acknowledged_, match_->state().steps);
        for (std::size_t own = 0; own < std::min(input.turns.size(), seats_.size()); ++own) {
            match_->add_turns(seats_[own].seat, input.turns[own]);
        }
    }
}

void ClientStream::update(const GameSession& session, Time now) {
    if (outbox_.empty() || !settings_revision_) {
        enqueue_lobby(session, now);
        enqueue_match(session, now);
    }
    for (; !outbox_.empty() && packet_limit_.spend(now); outbox_.pop_front()) {
        transport_.send(peer_, outbox_.front(), Delivery::reliable);
    }
    send_steps(now);
}

void ClientStream::enqueue(const ServerMessage& message) {
    std::string bytes = encode(message);
    if (bytes.size() <= max_packet_bytes) {
        outbox_.push_back(std::move(bytes));
    } else if (bytes.size() <= max_message_bytes) {
        for (std::size_t at = 0; at < bytes.size(); at += max_chunk_bytes) {
            const bool last = at + max_chunk_bytes >= bytes.size();
            outbox_.push_back(encode(Chunk{last, bytes.substr(at, max_chunk_bytes)}));
        }
    }
}

void ClientStream::enqueue_lobby(const GameSession& session, Time now) {
    const Proposal& proposal = session.proposal();
    if (std::exchange(settings_revision_, proposal.revision) != proposal.revision) {
        enqueue(proposal);
    }
    if (tally_ != session.tally()) {
        tally_ = session.tally();
        enqueue(tally_);
    }
    Roster roster = session.roster();
    if (roster.match != roster_.match || (roster != roster_ && roster_limit_.spend(now))) {
        roster_ = std::move(roster);
        enqueue(roster_);
    }
}

void ClientStream::enqueue_match(const GameSession& session, Time now) {
    const Participant& who = session.participant(member_);
    if (who.saw_match && match_ != session.match()) {
        if (match_ && acknowledged_ < match_->state().steps) {
            enqueue_snapshot();  // Everyone gets the whole of the last match first.
        }
        match_ = session.match();
        seats_ = own_seats_of(who.member);
        enqueue_snapshot();
    } else if (match_ && needs_snapshot_ && resync_limit_.spend(now)) {
        enqueue_snapshot();
    }
}

void ClientStream::enqueue_snapshot() {
    needs_snapshot_ = false;
    acknowledged_ = match_->state().steps;
    if (acknowledged_ <= formats::max_replay_steps) {
        enqueue(Snapshot{match_->number(), seats_, match_->recording()});
    }
}

void ClientStream::send_steps(Time now) {
    const std::int64_t last =
        match_ ? std::min(match_->state().steps, acknowledged_ + std::int64_t{max_steps_at_once})
               : 0;
    const Millis gap = last == acknowledged_ ? gap_before_heartbeat
                       : last == steps_sent_ ? gap_before_repeat
                                             : gap_before_new_steps;
    if (now - steps_sent_at_ < gap) {
        return;
    }
    Steps steps{std::exchange(transit_, std::nullopt)};
    if (match_) {
        steps.match = match_->number();
        steps.started_at = server_time(match_->started_at());
        steps.first = acknowledged_;
        for (std::int64_t each = acknowledged_; each < last; ++each) {
            steps.turns.push_back(match_->recording().turns_at(each));
        }
        steps.checksum = match_->checksum_after(last);
        for (const OwnSeat& own : seats_) {
            steps.consumed.push_back(match_->consumed(own.seat));
        }
    }
    transport_.send(peer_, encode(steps), Delivery::unreliable);
    steps_sent_ = last;
    steps_sent_at_ = now;
}

}  // namespace snake::net
