#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "formats/replay/file.hpp"

// A replay as one word that can be pasted into a chat.

namespace snake::formats {

/// In characters: what most chats take.
inline constexpr std::size_t longest_chat_message = 2000;

/// For the text that a code is looked for in.
inline constexpr std::size_t max_challenge_text_bytes = std::size_t{256} * 1024;

/// For the replay inside a code.
inline constexpr std::size_t max_challenge_replay_bytes = std::size_t{1} << 20U;

/// Throws `InputError` for a round that is beyond what `read_challenge_code` takes.
std::string write_challenge_code(const Replay& replay);

/// Whether a code begins anywhere in the text, damaged or not.
bool holds_challenge_code(std::string_view text);

/// The first whole code in any text, whatever line breaks and quoting marks have come between its
/// characters. Like `parse_replay`, it plays nothing. Throws `InputError`, naming the cause.
Replay read_challenge_code(std::string_view text);

/// What messages call a code, in place of a file's name.
inline constexpr std::string_view challenge_code_name = "the challenge code";

}  // namespace snake::formats
