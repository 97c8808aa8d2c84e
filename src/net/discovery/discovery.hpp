#pragma once

#include <memory>
#include <vector>

#include "match/time.hpp"
#include "net/discovery/datagrams.hpp"

namespace snake::net {

class UdpSocket;

/// Looks for games on the LAN by broadcast, for as long as it lives. Where it cannot, it finds
/// none.
class LanSearch {
public:
    LanSearch();
    ~LanSearch();

    /// Never blocks.
    void update(Time now);

    /// In the order of their finding. One that has stopped answering goes.
    const std::vector<FoundGame>& games() const { return games_; }

private:
    std::unique_ptr<UdpSocket> socket_;
    LanToken token_;
    Time next_question_ = Time::min();
    GameList list_;
    std::vector<FoundGame> games_;
};

/// Answers searches for a server, for as long as it lives. Where it cannot, the game goes unlisted.
class LanResponder {
public:
    LanResponder();
    ~LanResponder();

    /// Never blocks.
    void update(const GameListing& listing, Time now);

private:
    std::unique_ptr<UdpSocket> socket_;
    LanToken token_;
    AnswerLimiter limiter_;
};

}  // namespace snake::net
