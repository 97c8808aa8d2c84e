#include "formats/moves.hpp"

#include <cctype>

#include "formats/input_error.hpp"
#include "formats/text.hpp"

namespace snake::formats {
namespace {

[[noreturn]] void refuse_move(int code, std::size_t position) {
    const std::string found = code >= ' ' && code <= '~'
                                  ? fmt::format("'{}'", static_cast<char>(code))
                                  : fmt::format("{} {:#04x}", code > 0xFF ? "code" : "byte", code);
    throw InputError("--moves: {} at character {} is not U, D, L, R or '.'{}", found, position,
                     code == 0 ? "; save the moves as UTF-8" : "");
}

}  // namespace

MoveReader::MoveReader(std::istream& input) : input_(input) {
    for (const std::string_view bom : {utf8_bom, utf16_little_endian_bom, utf16_big_endian_bom}) {
        if (const int first = bom.front() & 0xFF; input_.peek() == first) {
            bom_.resize(bom.size());
            if (!input_.read(bom_.data(), std::ssize(bom_)) || bom_ != bom) {
                refuse_move(first, 1);
            }
            return;
        }
    }
}

/// Every move is ASCII, so one code unit is a whole character or else a mistake.
int MoveReader::next_code_unit() {
    const int first = input_.get();
    const int second = starts_with_utf16_bom(bom_) ? input_.get() : 0;
    return bom_ == utf16_big_endian_bom ? first * 256 + second : second * 256 + first;
}

std::optional<TypedMove> MoveReader::next() {
    for (int code = next_code_unit(); input_; code = next_code_unit()) {
        ++characters_;
        switch (code > 0xFF ? code : std::toupper(code)) {
            case 'U': return Direction::up;
            case 'D': return Direction::down;
            case 'L': return Direction::left;
            case 'R': return Direction::right;
            case '.': return TakeStep{};
            default: break;
        }
        if (code > 0xFF || std::isspace(code) == 0) {
            refuse_move(code, characters_);
        }
    }
    return std::nullopt;
}

}  // namespace snake::formats
