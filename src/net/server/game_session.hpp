#pragma once

#include <cstdint>
#include <deque>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "net/address.hpp"
#include "net/server/server_match.hpp"
#include "net/transport.hpp"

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
    /// Called on the server's thread with a match's first state, and after each step.
    StepObserver on_step;
};

/// A member, and what only the server knows of them.
struct Participant {
    Member member;
    std::string asked_name;  ///< The member's name before it was made distinct.
    Secret token{};
    bool saw_match = false;   ///< Was here while the latest match ran.
    std::optional<int> seat;  ///< In that match.
    Time away_since;
    PeerAddress origin{};
};

/// Who is in the game, and the matches that they play. It knows nothing of connections.
class GameSession {
public:
    /// Throws `SetupError`.
    explicit GameSession(const ServerOptions& options);

    const MatchSettings& settings() const { return settings_; }
    int settings_revision() const { return settings_revision_; }
    Roster roster() const;

    /// The running match, or else the last one, or null.
    const std::shared_ptr<ServerMatch>& match() const { return match_; }
    bool is_playing() const { return match_ && match_->is_running(); }
    bool is_deserted() const;

    /// `member` must be in the session.
    const Participant& participant(MemberId member) const;
    std::optional<MemberId> member_with(const Secret& token) const;
    bool was_removed(const Secret& token) const;

    /// Gives back the place of the token's holder, or of someone who asked for that name and is
    /// away, or else a new one. Nothing if the session is full.
    std::optional<MemberId> admit(const std::string& name, const Secret& token, PeerAddress origin);

    // Each of these ignores a member who is not in the session.
    void mark_away(MemberId member, Time now);
    void leave(MemberId member);
    void remove(MemberId member);
    void set_ready(MemberId member, const Ready& ready);
    void set_ping(MemberId member, Duration ping);

    /// Throws `SetupError`.
    void set_settings(MatchSettings settings);

    void update(Time now);

private:
    Participant* find(MemberId member);
    Participant* find_disconnected(const std::string& name, PeerAddress origin);
    Participant* add_participant(const std::string& name);
    std::string distinct_name(const std::string& name) const;
    void set_connected(Participant& person, bool connected);
    int match_number() const { return match_ ? match_->number() : 0; }
    bool is_ready_to_start(Time now) const;
    void start(Time now);
    void make_unready();

    MatchSettings settings_;
    int settings_revision_ = 0;
    bool fixed_food_;
    int players_needed_;
    StepObserver observer_;
    std::vector<Participant> participants_;
    std::optional<Time> enough_ready_since_;
    std::uint32_t last_id_ = 0;
    std::deque<Secret> removed_tokens_;
    std::shared_ptr<ServerMatch> match_;
};

}  // namespace snake::net
