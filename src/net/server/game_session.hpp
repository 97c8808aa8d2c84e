#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "net/address.hpp"
#include "net/server/membership.hpp"
#include "net/server/server_match.hpp"

namespace snake::net {

struct ServerOptions {
    Address bind;  ///< With port 0, the system picks one.
    MatchSettings settings;
    bool fixed_food = false;  ///< The food is not raised for more snakes.
    /// A match starts when at least this many people are in, all of them are ready, and there are
    /// two snakes or more. If it is over 1, those who keep that many waiting are left to watch.
    int players_needed = 1;
    std::string password;
    std::string name;           ///< For the list of games on the LAN.
    bool discoverable = false;  ///< Whether it answers searches.
    /// With no password, nobody comes in from a public address unless invited, whatever the router
    /// forwards: a game that crashed may have left it a mapping.
    bool is_for_the_house = false;
    /// Called on the server's thread with a match's first state, and after each step.
    StepObserver on_step;
};

/// The matches of one evening, and who plays them. It knows nothing of connections.
class GameSession {
public:
    /// Throws `SetupError`.
    explicit GameSession(const ServerOptions& options);

    const Proposal& proposal() const { return proposal_; }
    Roster roster() const;
    const match::Tally& tally() const { return tally_; }
    const Membership& members() const { return members_; }

    /// The running match, or else the last one, or null.
    const std::shared_ptr<ServerMatch>& match() const { return match_; }
    bool is_playing() const { return match_ && match_->is_running(); }
    bool is_deserted() const;

    /// `member` must be in the session.
    const Participant& participant(MemberId member) const;

    /// Gives the token's holder their place back, or anyone else a new one. Nothing if it is full.
    std::optional<MemberId> admit(const Join& join, std::optional<TokenId> token);

    // Each of these ignores a member who is not in the session.
    void mark_away(MemberId member, Time now);
    void leave(MemberId member);
    void remove(MemberId member);
    void set_ready(MemberId member, const Ready& ready);
    void set_ping(MemberId member, Duration ping);
    void change_seats(MemberId member, const ChangeSeats& change);
    void choose_team(MemberId member, const ChooseTeam& choice);

    /// Throws `SetupError`.
    void set_settings(MatchSettings settings);

    /// The next match waits for nobody who is not ready.
    void start_without_the_idle() { waits_for_the_idle_ = false; }
    void call_off_match();

    void update(Time now);

private:
    Membership::Surroundings surroundings() const;
    void set_connected(Participant& who, bool connected);
    int match_number() const { return match_ ? match_->number() : 0; }
    std::vector<Person*> people_who(bool (*qualifies)(const Participant&));
    void update_match(Time now);
    void update_lobby(Time now);
    void start(Time now);
    void seat_latecomers(Time now);
    void begin_match(const Setup& setup, const std::vector<Person*>& people,
                     const match::StandInPoints& stand_in_points, Time now);
    void make_unready();

    Proposal proposal_;
    bool fixed_food_;
    int players_needed_;
    StepObserver observer_;
    Membership members_;
    std::optional<Time> enough_ready_since_;
    bool waits_for_the_idle_ = true;
    std::shared_ptr<ServerMatch> match_;
    match::Tally tally_;
};

}  // namespace snake::net
