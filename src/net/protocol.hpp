#pragma once

#include <array>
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
#include "snake/recording.hpp"

namespace snake::net {

// A connect and a disconnect each carry a 32-bit word. Every version must be able to read it, so
// its layout and numbers never change.

inline constexpr std::uint32_t protocol_version = 2;

struct PeerVersion {
    std::uint32_t protocol = protocol_version;
    std::uint32_t rules = rules_version;

    bool operator==(const PeerVersion&) const = default;
};

enum class DisconnectReason : std::uint8_t {
    lost = 0,  ///< The client may come back.
    other_version = 1,
    leaving = 2,
    wrong_password = 3,
    too_many_guesses = 4,
    full = 5,
    removed = 6,
    protocol_violation = 7,
};

/// Twelve bits of protocol version, twelve of rules version and eight of reason.
constexpr std::uint32_t to_word(DisconnectReason reason = {}, PeerVersion version = {}) {
    return version.protocol << 20U | version.rules << 8U | static_cast<std::uint32_t>(reason);
}

constexpr PeerVersion version_in(std::uint32_t word) {
    return {word >> 20U, (word >> 8U) & 0xFFFU};
}

constexpr DisconnectReason reason_in(std::uint32_t word) {
    return static_cast<DisconnectReason>(word & 0xFFU);
}

// docs/protocol.md explains these limits.

inline constexpr std::size_t max_client_message_bytes = 160;
inline constexpr std::size_t max_packet_bytes = 1100;
inline constexpr std::size_t max_chunk_bytes = 1024;
inline constexpr std::size_t max_message_bytes = formats::max_replay_bytes;
inline constexpr std::size_t max_pending_turns = 16;
inline constexpr std::size_t max_steps_at_once = 128;
inline constexpr std::int64_t max_snapshot_work = 50'000'000;
inline constexpr int max_steps_ahead = 64;
inline constexpr int max_events_per_update = 1024;

inline constexpr std::chrono::seconds time_to_join{5};
inline constexpr std::chrono::seconds silence_to_reconnect{2};
inline constexpr std::chrono::seconds silence_to_drop{3};
inline constexpr std::chrono::milliseconds silence_to_give_up{4500};
inline constexpr std::chrono::seconds time_to_return{30};
inline constexpr std::chrono::seconds time_to_get_ready{15};
inline constexpr std::chrono::seconds intermission{2};

// A change to any message needs a new `protocol_version`, and so does a new mode, whose name an
// older game would take for a malformed message. Matches are numbered from 1, and 0 is
// none. Each side's clock counts from its own start.

using Millis = std::chrono::milliseconds;

/// A nonce, a token or a proof.
using Secret = std::array<std::uint8_t, 32>;

struct StampedTurn {
    std::int64_t step = 0;  ///< It is for the step from the state whose `steps` is this.
    Direction direction = Direction::up;
    bool queued = false;  ///< It was pressed while another still waited.

    bool operator==(const StampedTurn&) const = default;
};

struct Join {
    std::string name;
    Secret proof{};
    Secret token{};  ///< From an earlier `Welcome`, or zeros.

    bool operator==(const Join&) const = default;
};

struct Ready {
    int after_match = 0;  ///< So that one in flight at a start is ignored.
    bool ready = false;

    bool operator==(const Ready&) const = default;
};

struct Resync {
    bool operator==(const Resync&) const = default;
};

struct TurnInput {
    Millis sent_at{};
    int match = 0;
    std::int64_t confirmed = 0;
    std::vector<StampedTurn> turns;  ///< All that are not yet confirmed.

    bool operator==(const TurnInput&) const = default;
};

using ClientMessage = std::variant<Join, Ready, Resync, TurnInput>;

struct PasswordChallenge {
    Secret nonce{};

    bool operator==(const PasswordChallenge&) const = default;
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

/// A match so far, for a client that is starting, returning or out of sync.
struct Snapshot {
    int match = 0;
    std::optional<int> seat;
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
    std::int64_t consumed = 0;   ///< The server has made or dropped every turn before this.

    bool operator==(const Steps&) const = default;
};

/// A part of a message that is too long for one packet.
struct Chunk {
    bool last = false;
    std::string bytes;

    bool operator==(const Chunk&) const = default;
};

using ServerMessage =
    std::variant<PasswordChallenge, Welcome, MatchSettings, Roster, Snapshot, Steps, Chunk>;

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
