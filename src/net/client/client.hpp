#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "match/time.hpp"
#include "net/address.hpp"
#include "net/failure.hpp"
#include "net/protocol/lobby.hpp"
#include "snake/recording.hpp"

namespace snake::net {

struct ClientOptions {
    Address server;
    std::string name;
    std::string password;
};

/// The match as the player should see it now: a little ahead of the truth, with their own turns
/// made. A death and the match's end show only once the server has confirmed them.
struct Sight {
    const Setup& setup;
    const State& previous;
    const State& state;  ///< In phase `ready` while the start is counted down.
    float progress = 1;
    std::optional<int> seat;  ///< Nothing for someone who watches.
    std::optional<Direction> next_turn;
    Duration until_start{};
};

/// What has happened since the last update.
struct News {
    struct Step {
        State state;
        Events events;
        bool opens_round = false;  ///< The first state of a match that this client has seen.
    };

    std::vector<Step> confirmed;

    /// Of steps that were shown for the first time, with deaths only once they are confirmed.
    Events shown;

    /// The whole match, once, when it has ended.
    std::optional<Recording> finished;
};

/// One player's side of a network game. No call waits for the network, and none throws.
class Client {
public:
    enum class Link : std::uint8_t { connecting, joined, reconnecting, ended };

    explicit Client(ClientOptions options);

    /// Tells the server that the player has left.
    ~Client();

    /// Sends, receives and takes the steps that are due. Call it for each frame.
    News update(Time now);

    Link link() const;

    /// Set once the link has ended.
    const std::optional<Error>& error() const;

    const Lobby& lobby() const;
    MemberId id() const;

    /// For the next match. It is reset when one starts.
    void set_ready(bool ready);

    /// The running match, or else the last one. Valid until the next call that is not const.
    std::optional<Sight> sight() const;

    /// Returns whether a turn was queued.
    bool press(Direction direction);

    /// The player's heading once every queued turn is made.
    Direction planned_heading() const;

private:
    class Parts;
    std::unique_ptr<Parts> parts_;
};

}  // namespace snake::net
