#pragma once

#include <chrono>
#include <cstddef>

#include "formats/replay/file.hpp"

namespace snake::net {

// docs/protocol.md explains these.

inline constexpr std::size_t max_request_bytes = 160;
inline constexpr std::size_t max_packet_bytes = 1100;
inline constexpr std::size_t max_chunk_bytes = 1024;
inline constexpr std::size_t max_parcel_bytes = formats::max_replay_bytes;
inline constexpr std::size_t max_pending_turns = 16;
inline constexpr std::size_t max_steps_at_once = 128;
inline constexpr std::int64_t max_snapshot_work = 20'000'000;
inline constexpr int max_steps_ahead = 64;
inline constexpr int max_arrivals_at_once = 1024;

inline constexpr std::chrono::seconds time_to_join{5};
inline constexpr std::chrono::seconds silence_to_redial{2};
inline constexpr std::chrono::seconds silence_to_drop{3};
inline constexpr std::chrono::milliseconds silence_to_give_up{4500};
inline constexpr std::chrono::seconds time_to_return{30};
inline constexpr std::chrono::seconds time_to_get_ready{15};
inline constexpr std::chrono::seconds intermission{2};

}  // namespace snake::net
