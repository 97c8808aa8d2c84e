#include "net/server/feed.hpp"

#include <algorithm>
#include <utility>

#include "net/protocol/limits.hpp"

namespace snake::net {
namespace {

constexpr Millis gap_before_new_steps{30};
constexpr Millis gap_before_repeat{50};
constexpr Millis gap_before_heartbeat{100};

}  // namespace

Feed::Feed(Transport& transport, PeerId peer, const Person& person, Time epoch)
    : transport_(transport),
      peer_(peer),
      member_(person.member.id),
      epoch_(epoch),
      steps_sent_at_(epoch) {
    post(Welcome{member_, person.token});
}

void Feed::acknowledge(const Input& input, Time now) {
    constexpr std::chrono::years longest_transit{30};
    transit_ = std::clamp<Millis>(on_clock(now) - input.sent_at, -longest_transit, longest_transit);
    if (match_ && input.match == match_->number()) {
        acknowledged_ = std::clamp(input.confirmed, acknowledged_, match_->state().steps);
    }
}

void Feed::update(const Room& room, Time now) {
    if (outbox_.empty() || !plan_revision_) {
        post_lobby(room, now);
        post_match(room, now);
    }
    for (; !outbox_.empty() && packets_.spend(now); outbox_.pop_front()) {
        transport_.send(peer_, outbox_.front(), Delivery::reliable);
    }
    send_steps(now);
}

void Feed::post(const Report& report) {
    std::string bytes = encode(report);
    if (bytes.size() <= max_packet_bytes) {
        outbox_.push_back(std::move(bytes));
    } else if (bytes.size() <= max_parcel_bytes) {
        for (std::size_t at = 0; at < bytes.size(); at += max_chunk_bytes) {
            const bool last = at + max_chunk_bytes >= bytes.size();
            outbox_.push_back(encode(Chunk{last, bytes.substr(at, max_chunk_bytes)}));
        }
    }
}

void Feed::post_lobby(const Room& room, Time now) {
    if (std::exchange(plan_revision_, room.plan_revision()) != room.plan_revision()) {
        post(room.plan());
    }
    Roster roster = room.roster();
    if (roster.match != roster_.match || (roster != roster_ && rosters_.spend(now))) {
        roster_ = std::move(roster);
        post(roster_);
    }
}

void Feed::post_match(const Room& room, Time now) {
    const Person& person = room.person(member_);
    if (person.saw_match && match_ != room.match()) {
        if (match_ && acknowledged_ < match_->state().steps) {
            post_snapshot();  // Everyone gets the whole of the last match first.
        }
        match_ = room.match();
        seat_ = person.seat;
        post_snapshot();
    } else if (match_ && needs_snapshot_ && resyncs_.spend(now)) {
        post_snapshot();
    }
}

void Feed::post_snapshot() {
    needs_snapshot_ = false;
    acknowledged_ = match_->state().steps;
    if (acknowledged_ <= formats::max_replay_steps) {
        post(Snapshot{match_->number(), seat_, match_->recording()});
    }
}

void Feed::send_steps(Time now) {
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
        steps.started_at = on_clock(match_->started_at());
        steps.first = acknowledged_;
        for (std::int64_t each = acknowledged_; each < last; ++each) {
            steps.turns.push_back(match_->recording().turns_at(each));
        }
        steps.digest = match_->digest_after(last);
        steps.spent = seat_ ? match_->spent(*seat_) : 0;
    }
    transport_.send(peer_, encode(steps), Delivery::unreliable);
    steps_sent_ = last;
    steps_sent_at_ = now;
}

}  // namespace snake::net
