#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "net/protocol/lobby.hpp"
#include "net/protocol/secrets.hpp"
#include "net/schedule.hpp"
#include "snake/recording.hpp"

namespace snake::net {

// A change to any of these needs a new `protocol_version`. Matches are numbered from 1, and 0 is
// none. Each side's clock counts from its own start.

using Millis = std::chrono::milliseconds;

struct Join {
    std::string name;
    Secret proof{};
    Secret token{};  ///< From an earlier `Welcome`, or zeros.

    bool operator==(const Join&) const = default;
};

struct Ready {
    int after_match = 0;  ///< So that one which crosses a start does not count for the next.
    bool ready = false;

    bool operator==(const Ready&) const = default;
};

struct Resync {
    bool operator==(const Resync&) const = default;
};

struct Input {
    Millis sent_at{};
    int match = 0;
    std::int64_t confirmed = 0;
    std::vector<StampedTurn> turns;  ///< All that are not yet confirmed.

    bool operator==(const Input&) const = default;
};

/// From a client.
using Request = std::variant<Join, Ready, Resync, Input>;

struct Challenge {
    Secret nonce{};

    bool operator==(const Challenge&) const = default;
};

struct Welcome {
    MemberId id{};
    Secret token{};

    bool operator==(const Welcome&) const = default;
};

struct Roster {
    std::vector<Member> members;
    int players_needed = 1;
    int match = 0;

    bool operator==(const Roster&) const = default;
};

/// A match so far.
struct Snapshot {
    int match = 0;
    std::optional<int> seat;
    Recording recording{Setup{}};

    bool operator==(const Snapshot&) const = default;
};

struct Steps {
    /// The server's clock when the last `Input` came, less its `sent_at`.
    std::optional<Millis> transit;
    int match = 0;
    Millis started_at{};
    std::int64_t first = 0;
    std::vector<Turns> turns;  ///< All that are not yet acknowledged.
    std::uint32_t digest = 0;  ///< Of the state after the last of them.
    std::int64_t spent = 0;    ///< Of this client's `Schedule`.

    bool operator==(const Steps&) const = default;
};

/// A part of a report that is too long for one packet.
struct Chunk {
    bool last = false;
    std::string bytes;

    bool operator==(const Chunk&) const = default;
};

/// From the server.
using Report = std::variant<Challenge, Welcome, Plan, Roster, Snapshot, Steps, Chunk>;

std::string encode(const Request& request);
std::string encode(const Report& report);

// Both give nothing for what the protocol does not allow. A setup or recording in a report can be
// played.
std::optional<Request> decode_request(std::string_view bytes);
std::optional<Report> decode_report(std::string_view bytes);

/// Any text as a name that the protocol allows.
std::string tidy_name(std::string_view text);

inline std::uint32_t digest_of(const State& state) {
    return static_cast<std::uint32_t>(hash(state));
}

}  // namespace snake::net
