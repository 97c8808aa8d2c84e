#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "formats/replay/file.hpp"
#include "net/lobby.hpp"
#include "net/secret.hpp"
#include "net/version.hpp"
#include "snake/recording.hpp"

namespace snake::net {

// docs/protocol.md explains these limits.

inline constexpr std::size_t max_client_message_bytes = 512;
inline constexpr std::size_t max_packet_bytes = 1100;
inline constexpr std::size_t max_chunk_bytes = 1024;
inline constexpr std::size_t max_message_bytes = formats::max_replay_bytes;
inline constexpr std::size_t max_pending_turns = 16;  ///< Of one seat.
inline constexpr std::size_t max_turns_at_once = 64;
inline constexpr std::size_t max_steps_at_once = 128;
inline constexpr std::int64_t max_snapshot_work = 50'000'000;
inline constexpr int max_steps_ahead = 64;
inline constexpr int max_events_per_update = 1024;

inline constexpr std::chrono::seconds time_to_join{5};
inline constexpr std::chrono::seconds silence_to_reconnect{2};
inline constexpr std::chrono::seconds silence_to_drop{3};
inline constexpr std::chrono::milliseconds time_to_connect{4500};
inline constexpr std::chrono::seconds time_to_return{30};
inline constexpr std::chrono::seconds time_to_get_ready{15};
inline constexpr std::chrono::seconds intermission{2};

// A change to any message needs a new `protocol_version`, and so does a new mode, whose name an
// older game would take for a malformed message. Matches are numbered from 1, and 0 is
// none. Each side's clock counts from its own start.

using Millis = std::chrono::milliseconds;

struct StampedTurn {
    std::int64_t step = 0;  ///< It is for the step from the state whose `steps` is this.
    Direction direction = Direction::up;
    bool queued = false;  ///< It was pressed while another still waited.

    bool operator==(const StampedTurn&) const = default;
};

struct Join {
    std::string name;
    std::vector<SeatRequest> seats{{}};
    /// Its token is from an earlier launch, so the holder may be another game that still runs.
    bool is_relaunch = false;

    bool operator==(const Join&) const = default;
};

struct Ready {
    int after_match = 0;  ///< So that one in flight at a start is ignored.
    int revision = 0;     ///< Of the settings that the player agrees to.
    bool ready = false;

    bool operator==(const Ready&) const = default;
};

/// The people at a machine have changed.
struct ChangeSeats {
    std::vector<SeatRequest> seats{{}};

    bool operator==(const ChangeSeats&) const = default;
};

struct ChooseTeam {
    int person = 0;  ///< Among the member's.
    int team = 1;

    bool operator==(const ChooseTeam&) const = default;
};

struct Resync {
    bool operator==(const Resync&) const = default;
};

struct TurnInput {
    Millis sent_at{};
    int match = 0;
    std::int64_t confirmed = 0;
    /// For each seat of the `Snapshot`, all that are not yet confirmed.
    std::vector<std::vector<StampedTurn>> turns;

    bool operator==(const TurnInput&) const = default;
};

using ClientMessage = std::variant<Join, Ready, Resync, TurnInput, ChangeSeats, ChooseTeam>;

struct Welcome {
    MemberId id{};
    Secret token{};

    bool operator==(const Welcome&) const = default;
};

struct Proposal {
    int revision = 0;
    MatchSettings settings;

    bool operator==(const Proposal&) const = default;
};

struct Roster {
    std::vector<Member> members;
    int players_needed = 1;
    int match = 0;
    match::StandInPoints stand_in_points{};

    bool operator==(const Roster&) const = default;
};

/// A seat that somebody at the client's machine steers.
struct OwnSeat {
    int seat = 0;
    formats::LocalPlayer controls{};

    bool operator==(const OwnSeat&) const = default;
};

/// A match so far, for a client that is starting, returning or out of sync.
struct Snapshot {
    int match = 0;
    std::vector<OwnSeat> seats;  ///< Ascending. None for a spectator.
    Recording recording{Setup{}};

    bool operator==(const Snapshot&) const = default;
};

struct Steps {
    /// The server's clock when the last `TurnInput` came, less its `sent_at`.
    std::optional<Millis> transit;
    int match = 0;
    Millis started_at{};
    std::int64_t first = 0;
    std::vector<Turns> turns;    ///< All that are not yet acknowledged.
    std::uint32_t checksum = 0;  ///< Of the state after the last of them.
    /// For each seat of the `Snapshot`: the server has made or dropped every turn before this.
    std::vector<std::int64_t> consumed;

    bool operator==(const Steps&) const = default;
};

/// A part of a message that is too long for one packet.
struct Chunk {
    bool last = false;
    std::string bytes;

    bool operator==(const Chunk&) const = default;
};

using ServerMessage = std::variant<Welcome, Proposal, Roster, Snapshot, Steps, Chunk, match::Tally>;

std::string encode(const ClientMessage& message);
std::string encode(const ServerMessage& message);

// Both give nothing for what the protocol does not allow. A setup or recording in a message can be
// played.
std::optional<ClientMessage> decode_client_message(std::string_view bytes);
std::optional<ServerMessage> decode_server_message(std::string_view bytes);

inline std::uint32_t checksum_of(const State& state) {
    return static_cast<std::uint32_t>(hash(state));
}

}  // namespace snake::net
