#include "formats/replay/challenge_code.hpp"

#include <new>
#include <optional>
#include <vector>

#include <zlib.h>

#include "formats/input_error.hpp"
#include "formats/text.hpp"

// A code is SNAKERACE1-<count>-<digits>. The digits are the replay's text, packed by zlib, in base
// 32: chats take other characters for formatting, and the count tells them from the words after.

namespace snake::formats {
namespace {

constexpr std::string_view race_mark = "snakerace";
constexpr int race_code_version = 1;
constexpr std::string_view base32_digits = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
constexpr unsigned base32_bits = 5;
constexpr unsigned byte_bits = 8;

/// Half of the text, which leaves room for line breaks and quoting.
constexpr std::size_t max_code_digits = max_challenge_text_bytes / 2;

using Symbols = std::vector<unsigned char>;

/// The same bits in groups of another size. Those left over fill a last group, or are dropped.
Symbols regrouped(const Symbols& groups, unsigned from_bits, unsigned to_bits) {
    Symbols result;
    unsigned held = 0;
    unsigned count = 0;
    const auto put = [&](unsigned bits) {
        result.push_back(static_cast<unsigned char>(bits & ((1U << to_bits) - 1)));
    };
    for (const unsigned char group : groups) {
        held = held << from_bits | group;
        for (count += from_bits; count >= to_bits; count -= to_bits) {
            put(held >> (count - to_bits));
        }
    }
    if (count > 0 && to_bits < from_bits) {
        put(held << (to_bits - count));
    }
    return result;
}

Symbols deflated(const std::string& text) {
    const Symbols plain(text.begin(), text.end());
    const auto plain_size = static_cast<uLong>(plain.size());
    uLongf size = compressBound(plain_size);
    Symbols packed(size);
    if (compress2(packed.data(), &size, plain.data(), plain_size, Z_BEST_COMPRESSION) != Z_OK) {
        throw std::bad_alloc();
    }
    packed.resize(size);
    return packed;
}

[[noreturn]] void refuse_code(std::string_view cause) {
    throw InputError("{} {}", challenge_code_name, cause);
}

constexpr std::string_view code_is_damaged =
    "is damaged: a character in it is wrong, missing or extra; copy it again";

std::string inflated(const Symbols& packed) {
    uLongf size = max_challenge_replay_bytes;
    Symbols plain(size);
    const int result =
        uncompress(plain.data(), &size, packed.data(), static_cast<uLong>(packed.size()));
    if (result == Z_BUF_ERROR && size == plain.size()) {
        refuse_code(fmt::format("holds a round of over {} MB", max_challenge_replay_bytes >> 20U));
    }
    if (result != Z_OK) {
        refuse_code(code_is_damaged);
    }
    plain.resize(size);
    return {plain.begin(), plain.end()};
}

/// The ASCII letters, digits and hyphens, in lower case. A page's source has "&gt;" for quoting.
std::string code_characters(std::string_view text) {
    constexpr std::string_view dashes = "‐‑‒–—―−";  // What word processors make of a hyphen.
    const std::string lower = lower_case(text);
    std::string kept;
    for (std::string_view rest = lower; !rest.empty();) {
        const std::string_view character =
            rest.starts_with("&gt;") ? take_front(rest, 4) : take_character(rest);
        const bool is_dash =
            character.size() == 3 && dashes.find(character) != std::string_view::npos;
        const char letter = is_dash ? '-' : character.front();
        if (letter == '-' || (letter >= '0' && letter <= '9') || (letter >= 'a' && letter <= 'z')) {
            kept += letter;
        }
    }
    return kept;
}

/// What follows the first mark that a version follows.
std::optional<std::string_view> after_race_mark(std::string_view characters) {
    for (std::size_t place = 0; (place = characters.find(race_mark)) != std::string_view::npos;) {
        characters.remove_prefix(place + race_mark.size());
        std::string_view rest = characters;
        if (!take_digits(rest).empty() && (rest.empty() || rest.starts_with('-'))) {
            return characters;
        }
    }
    return std::nullopt;
}

/// A number, and the hyphen after it.
std::size_t take_code_number(std::string_view& rest) {
    const auto number = parse_integer<std::size_t>(take_digits(rest));
    if (rest.empty()) {
        refuse_code("is cut short at its start; copy all of it");
    }
    if (!number || take_front(rest, 1) != "-") {
        refuse_code(code_is_damaged);
    }
    return *number;
}

Symbols take_code_digits(std::string_view rest, std::size_t count) {
    std::string digits(rest);
    std::erase(digits, '-');
    if (digits.size() < count) {
        refuse_code(fmt::format("is cut short: it has {} of its {} characters; copy all of it",
                                digits.size(), count));
    }
    digits.resize(count);
    const std::string known = lower_case(base32_digits);
    Symbols values;
    values.reserve(count);
    for (const char digit : digits) {
        const std::size_t value = known.find(digit);
        if (value == std::string::npos) {
            refuse_code(code_is_damaged);
        }
        values.push_back(static_cast<unsigned char>(value));
    }
    return values;
}

Replay read_after_mark(std::string_view rest) {
    if (const std::size_t version = take_code_number(rest); version != race_code_version) {
        refuse_code(version > race_code_version
                        ? "is from a newer version of the game; update this one"
                        : code_is_damaged);
    }
    const std::size_t count = take_code_number(rest);
    const Symbols packed = regrouped(take_code_digits(rest, count), base32_bits, byte_bits);
    return parse_replay(inflated(packed), challenge_code_name, max_replay_work);
}

}  // namespace

std::string write_challenge_code(const Replay& replay) {
    const std::string text = write_replay(replay);
    const Symbols values = text.size() <= max_challenge_replay_bytes
                               ? regrouped(deflated(text), byte_bits, base32_bits)
                               : Symbols();
    if (values.empty() || values.size() > max_code_digits) {
        throw InputError("the round is too long for a challenge code; pass on its replay file");
    }
    parse_replay(text, challenge_code_name, max_replay_work);
    std::string code = fmt::format("SNAKERACE{}-{}-", race_code_version, values.size());
    for (const unsigned char value : values) {
        code += base32_digits[value];
    }
    return code;
}

bool holds_challenge_code(std::string_view text) {
    return after_race_mark(code_characters(text.substr(0, max_challenge_text_bytes))).has_value();
}

Replay read_challenge_code(std::string_view text) {
    if (text.size() > max_challenge_text_bytes) {
        throw InputError("the text is over {} KB, which is too long for a challenge code",
                         max_challenge_text_bytes / 1024);
    }
    const std::string characters = code_characters(text);
    auto rest = after_race_mark(characters);
    if (!rest) {
        throw InputError("the text holds no challenge code, which begins with SNAKERACE");
    }
    // A reply may quote the start of a code before all of it. If none reads, the last is blamed.
    constexpr int most_tries = 8;
    for (int tries = 1;; ++tries) {
        try {
            return read_after_mark(*rest);
        } catch (const InputError&) {
            rest = after_race_mark(*rest);
            if (!rest || tries == most_tries) {
                throw;
            }
        }
    }
}

}  // namespace snake::formats
