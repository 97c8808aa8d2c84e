#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include "net/client/clock_sync.hpp"
#include "net/client/prediction.hpp"
#include "net/client/server_connection.hpp"
#include "net/rate_limiter.hpp"

namespace snake::net {

class UdpLink;

/// A client's copy of one match.
struct ClientMatch {
    ClientMatch(Snapshot snapshot, ClientEvents& out);

    int number;
    ConfirmedState confirmed;
    Prediction prediction;
    MatchClock clock;
    std::optional<Duration> started_at;  ///< On the server's clock.
    DelaySamples
        step_delays;  ///< The client's clock when steps came, less their time in the match.
    int desyncs = 0;  ///< How many checksums in a row have differed from the server's.
    bool awaits_snapshot = false;
};

/// One machine's side of a network game. A press goes into the `Prediction`, which shows it at
/// once, and the next update sends it over the `ServerConnection`. No call blocks, and none throws.
class Client {
public:
    enum class Link : std::uint8_t { connecting, joined, reconnecting, ended };

    /// Over UDP. It stays connected even while it is not updated.
    explicit Client(ClientOptions options);

    /// `transport` must outlive it.
    Client(ClientTransport& transport, ClientOptions options);

    ~Client();

    /// Sends, receives and takes the steps that are due. Call it for each frame.
    ClientEvents update(Time now);

    /// Tells the server that the player has left.
    void leave() { connection_.leave(); }

    Link link() const;

    /// Set once the link has ended.
    const std::optional<Error>& error() const { return connection_.error(); }

    const Lobby& lobby() const { return lobby_; }
    MemberId id() const { return connection_.id(); }

    /// This machine in the lobby, once it is there.
    const Member* self() const;

    /// What it would come back with.
    const ClientOptions& options() const { return connection_.options(); }

    /// While it is reconnecting, for how much longer it will try.
    std::optional<Duration> time_left_to_return() const {
        return connection_.time_left_to_return(updated_at_);
    }

    /// For the next match, under the settings that the lobby has now. It is reset when one starts.
    void set_ready(bool ready);

    /// Goes up whenever the host changes the settings.
    int settings_revision() const { return settings_revision_; }

    /// The people at this machine; one at least.
    void set_seats(std::vector<SeatRequest> seats) { seats_to_send_ = std::move(seats); }
    void choose_team(ChooseTeam choice);

    // The running match, or else the last one. Valid until the next call that is not const.
    const std::optional<ClientMatch>& match() const { return match_; }
    std::optional<ClientView> view() const;

    /// Returns whether a turn was queued.
    bool press(int seat, Direction direction);

    /// The seat's heading once every queued turn is made.
    Direction planned_heading(int seat) const;

private:
    void receive(Time now, ClientEvents& out);
    void handle(ServerMessage message, Time now, ClientEvents& out);
    void handle_welcome(const Welcome& welcome);
    void handle_snapshot(Snapshot snapshot, ClientEvents& out);
    void handle_steps(const Steps& steps, Time now, ClientEvents& out);
    void send_ready(Time now);
    void send_seats(Time now);
    void send_turns(Time now);
    std::optional<Duration> time_to_show(Time now) const;

    std::unique_ptr<UdpLink> own_link_;
    ServerConnection connection_;
    std::optional<Time> epoch_;  ///< The client's clock counts from its first update.
    Time updated_at_;
    InputDelay input_delay_;

    Secret token_{};
    Lobby lobby_;
    bool has_roster_ = false;  ///< From this connection.
    int settings_revision_ = 0;
    std::optional<int> revision_agreed_to_;
    std::optional<std::vector<SeatRequest>> seats_to_send_;
    std::optional<bool> ready_to_send_;
    std::optional<bool> ready_sent_;
    RateLimiter choice_limit_{6, Millis(100)};

    std::optional<ClientMatch> match_;
    std::optional<Time> turns_sent_at_;
    int quick_repeats_left_ = 0;
};

}  // namespace snake::net
