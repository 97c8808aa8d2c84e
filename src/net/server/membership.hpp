#pragma once

#include <bitset>
#include <cstdint>
#include <deque>
#include <optional>
#include <string>
#include <vector>

#include "match/time.hpp"
#include "net/protocol.hpp"
#include "net/secure/login.hpp"

namespace snake::net {

/// A member, and what only the server knows of them.
struct Participant {
    Member member;
    std::string asked_name;  ///< Before it was made distinct.
    std::vector<SeatRequest> asked_seats;
    Secret token{};
    TokenId token_id{};
    bool saw_match = false;  ///< Was here while the latest match ran.
    Time away_since;
};

/// Who is in the game and who has been: their names, colours, teams and tokens.
class Membership {
public:
    /// Of those who have left, and of those who were removed.
    static constexpr std::size_t most_remembered = 256;

    /// What a newcomer must fit in with.
    struct Surroundings {
        int teams = 0;
        std::vector<int> bot_teams;
        bool is_playing = false;
        std::bitset<max_seats> colours_in_play;
    };

    std::vector<Participant>& present() { return present_; }
    const std::vector<Participant>& present() const { return present_; }
    std::vector<Person> people() const;
    Participant* find(MemberId member);

    /// Among those who have left, too.
    const Participant* holder_of(const TokenId& token) const;
    bool was_removed(const TokenId& token) const;

    /// Gives the token's holder their place back, or anyone else a new one. Null if it is full.
    Participant* admit(const Join& join, std::optional<TokenId> token, const Surroundings& around);

    /// Frees the member's places. Their token still lets them back.
    void retire(MemberId member);

    /// Frees them, and refuses the token.
    void remove(MemberId member);

    /// Gives each member the people that it asks for, as far as there is room. One with a seat
    /// stays as it is until its match is over.
    void meet_requests(const Surroundings& around);

    /// Round and round, in the order of joining. With 0, nobody has a team.
    void deal_teams(int teams);

    /// Those who have left and still have a seat, for which a stand-in plays.
    std::vector<Person*> former_players();

    /// Before another match.
    void clear_seats();

private:
    bool make_room(std::size_t places, const Surroundings& around);
    void meet_request(Participant& participant, const Surroundings& around);
    void add_person(Participant& to, Person wanted, bool is_new, const Surroundings& around);
    int free_colour(const std::vector<Person>& others, const Surroundings& around) const;

    std::vector<Participant> present_;
    std::deque<Participant> former_;  ///< The latest to leave come first.
    std::deque<TokenId> removed_;
    std::uint32_t last_id_ = 0;
};

}  // namespace snake::net
