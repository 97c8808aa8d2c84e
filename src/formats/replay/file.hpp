#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "formats/date.hpp"
#include "snake/recording.hpp"

namespace snake::formats {

inline constexpr std::string_view replay_extension = ".snakereplay";
inline constexpr std::size_t max_replay_bytes = std::size_t{16} << 20U;
inline constexpr std::int64_t max_replay_steps = 10'000'000;

/// For a file from outside, in the units of `most_steps_within`: about ten seconds.
inline constexpr std::int64_t max_replay_work = 1'000'000'000;

/// In characters; the reader cuts a longer name short.
inline constexpr std::size_t max_replay_name = 1000;

/// A round, finished or not, with who played it. It holds no score: that comes from playing it.
struct Replay {
    Recording recording;
    bool assisted = false;
    std::string player;
    Date date;

    bool operator==(const Replay&) const = default;
};

/// The lines of a replay that hold its setup. Equal setups give equal text.
std::string write_setup(const Setup& setup);

/// What it returns can be played. Throws `InputError`, naming the file and cause.
Setup read_setup(std::string_view text, std::string_view file_name);

std::string write_replay(const Replay& replay);

/// Adds the checksum line to the other lines of a replay.
std::string seal_replay(std::string text);

/// Quick, since it plays nothing: the round may yet prove to end before its turns do.
/// `most_work` bounds the time that playing will take. Throws `InputError`, naming the file and
/// cause.
Replay parse_replay(std::string_view bytes, std::string_view file_name,
                    std::optional<std::int64_t> most_work = {});

/// `last` is where playing the recording stopped. Throws `InputError` if turns were left over.
void require_played_to_end(const Recording& recording, const State& last,
                           std::string_view file_name);

/// Both of those, with the playing between them.
Replay read_replay(std::string_view bytes, std::string_view file_name,
                   std::optional<std::int64_t> most_work = {});

}  // namespace snake::formats
