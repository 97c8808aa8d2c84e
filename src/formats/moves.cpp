#include "formats/moves.hpp"

#include <bit>
#include <cctype>
#include <iterator>
#include <utility>

#include <fmt/format.h>
#include <utf8.h>

#include "formats/input_error.hpp"
#include "formats/text.hpp"

namespace snake::formats {
namespace {

constexpr int latin1_space = 0xA0;

std::string_view advice_on(int code) {
    if (code == 'F' || code == 'f') {
        return "; only a round with zen can be finished";
    }
    return code == 0 || code == latin1_space ? "; save the moves as UTF-8" : "";
}

[[noreturn]] void refuse_move(int code, std::size_t position, bool can_finish) {
    const std::string found = code >= ' ' && code <= '~'
                                  ? fmt::format("'{}'", static_cast<char>(code))
                                  : fmt::format("{} {:#04x}", code > 0xFF ? "code" : "byte", code);
    throw InputError("--moves: {} at character {} is not U, D, L, R{} or '.'{}", found, position,
                     can_finish ? ", F" : "", advice_on(code));
}

}  // namespace

MoveReader::MoveReader(std::istream& input, bool can_finish)
    : input_(input), can_finish_(can_finish) {
    for (const std::string_view bom : {utf8_bom, utf16_little_endian_bom, utf16_big_endian_bom}) {
        if (const int first = bom.front() & 0xFF; input_.peek() == first) {
            bom_.resize(bom.size());
            if (!input_.read(bom_.data(), std::ssize(bom_)) || bom_ != bom) {
                refuse_move(first, 1, can_finish);
            }
            return;
        }
    }
}

/// Every move is ASCII, so one code unit is a whole character or else no move.
int MoveReader::next_code_unit() {
    const int first = input_.get();
    const int second = starts_with_utf16_bom(bom_) ? input_.get() : 0;
    return bom_ == utf16_big_endian_bom ? first * 256 + second : second * 256 + first;
}

bool MoveReader::take_wide_space(int first) {
    std::string character;
    if (starts_with_utf16_bom(bom_)) {
        const bool is_surrogate = first >= 0xD800 && first <= 0xDFFF;
        utf8::append(is_surrogate ? 0xFFFD : first, std::back_inserter(character));
    } else {
        character += static_cast<char>(first);
        const int size = std::countl_one(static_cast<unsigned char>(first));
        while (std::ssize(character) < size && input_) {
            character += static_cast<char>(input_.get());
        }
    }
    return space_size(character) > 0;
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
        if (can_finish_ && (code == 'F' || code == 'f')) {
            return FinishRound{};
        }
        if (code < 0x80 ? std::isspace(code) == 0 : !take_wide_space(code)) {
            refuse_move(code, characters_, can_finish_);
        }
    }
    return std::nullopt;
}

std::string write_move(Direction heading, Direction way) {
    constexpr std::string_view letters = "URDL";
    return way == heading ? "." : std::string{letters[static_cast<std::size_t>(way)], '.'};
}

}  // namespace snake::formats
