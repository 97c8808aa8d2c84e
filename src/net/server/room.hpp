#pragma once

#include <deque>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "net/protocol/messages.hpp"
#include "net/server/authority.hpp"
#include "net/server/options.hpp"
#include "net/transport/transport.hpp"

namespace snake::net {

struct Person {
    Member member;
    std::string asked_name;  ///< The member's name before it was made distinct.
    Secret token{};
    bool saw_match = false;   ///< Was here while the latest match ran.
    std::optional<int> seat;  ///< In that match.
    Time away_since;
    Origin origin{};
};

/// Who is in the game, and the matches that they play. It knows nothing of connections.
class Room {
public:
    /// Throws `SetupError`.
    explicit Room(const ServerOptions& options);

    const Plan& plan() const { return plan_; }
    int plan_revision() const { return plan_revision_; }
    Roster roster() const;

    /// The running match, or else the last one, or null.
    const std::shared_ptr<Authority>& match() const { return match_; }
    bool is_playing() const { return match_ && match_->is_running(); }
    bool is_deserted() const;

    /// `member` must be in the room.
    const Person& person(MemberId member) const;
    std::optional<MemberId> holder_of(const Secret& token) const;
    bool was_removed(const Secret& token) const;

    /// Gives back the place of the token's holder, or of someone who asked for that name and is
    /// away, or else a new one. Nothing if the room is full.
    std::optional<MemberId> admit(const std::string& name, const Secret& token, Origin origin);

    // Each of these ignores a member who is not in the room.
    void mark_away(MemberId member, Time now);
    void leave(MemberId member);
    void remove(MemberId member);
    void set_ready(MemberId member, const Ready& ready);
    void set_ping(MemberId member, Duration ping);

    /// Throws `SetupError`.
    void set_plan(Plan plan);

    void update(Time now);

private:
    Person* find(MemberId member);
    Person* find_absentee(const std::string& name, Origin origin);
    Person* add_person(const std::string& name);
    std::string distinct_name(const std::string& name) const;
    void set_connected(Person& person, bool connected);
    int match_number() const { return match_ ? match_->number() : 0; }
    bool is_ready_to_start(Time now) const;
    void start(Time now);
    void make_unready();

    Plan plan_;
    int plan_revision_ = 0;
    bool fixed_food_;
    int players_needed_;
    StepObserver observer_;
    std::vector<Person> people_;
    std::optional<Time> enough_ready_since_;
    std::uint32_t people_ever_ = 0;
    std::deque<Secret> removed_tokens_;
    std::shared_ptr<Authority> match_;
};

}  // namespace snake::net
