#include "formats/moves.hpp"

#include <cctype>

#include <fmt/format.h>

#include "formats/decode.hpp"
#include "formats/input_error.hpp"

namespace snake::formats {

/// Whether a byte belongs to a byte-order mark, or is the empty half of a UTF-16 character.
bool MoveReader::is_encoding_byte(int byte) {
    const std::size_t position = bytes_++;
    if (position < 2 && (byte == 0 || (characters_ == 0 && byte >= 0xfe))) {
        utf16_ = true;
        return true;
    }
    if (characters_ == 0 && position < utf8_mark.size() &&
        static_cast<char>(byte) == utf8_mark[position]) {
        return true;
    }
    return utf16_ && byte == 0;
}

std::optional<Move> MoveReader::next() {
    for (int byte = input_.get(); input_; byte = input_.get()) {
        if (is_encoding_byte(byte)) {
            continue;
        }
        ++characters_;
        switch (std::toupper(byte)) {
            case 'U': return Direction::up;
            case 'D': return Direction::down;
            case 'L': return Direction::left;
            case 'R': return Direction::right;
            case '.': return TakeStep{};
            default: break;
        }
        if (std::isspace(byte) == 0) {
            const std::string found = std::isprint(byte) != 0
                                          ? fmt::format("'{}'", static_cast<char>(byte))
                                          : fmt::format("byte {:#04x}", byte);
            throw InputError(fmt::format("--moves: {} at character {} is not U, D, L, R or '.'",
                                         found, characters_));
        }
    }
    return std::nullopt;
}

}  // namespace snake::formats
