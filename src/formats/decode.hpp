#pragma once

#include <string>
#include <string_view>

namespace snake::formats {

inline constexpr std::string_view utf8_mark = "\xEF\xBB\xBF";

/// A text file as people save it (UTF-8 or UTF-16 either way round, with or without a byte-order
/// mark, any line ends) as valid UTF-8 with "\n". Throws `InputError` if it is not text.
std::string decode_text(std::string_view bytes, std::string_view file_name = "the file");

/// As `decode_text`, but bytes of an old code page stay, for a file that will be written back.
std::string decode_keeping_stray_bytes(std::string_view bytes, std::string_view file_name);

/// Puts U+FFFD for each byte that is not UTF-8.
std::string replace_stray_bytes(std::string_view text);

/// The start of some input, as one short line of valid UTF-8 that a message can quote.
std::string excerpt(std::string_view text);

}  // namespace snake::formats
