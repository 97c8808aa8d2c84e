#include "net/discovery/datagrams.hpp"

#include <array>
#include <bit>

#include "formats/text.hpp"
#include "net/lobby.hpp"

namespace snake::net {
namespace {

constexpr std::string_view question_magic = "SNAKE?1\n";
constexpr std::string_view answer_magic = "SNAKE!1\n";

constexpr std::size_t token_size = 4;
constexpr std::size_t port_size = 2;
constexpr std::size_t answer_head_size = answer_magic.size() + 2 * token_size + port_size + 3;
static_assert(answer_head_size + max_name_bytes <= question_size);

void append_big_endian(std::string& datagram, std::uint32_t number, std::size_t size) {
    while (size-- > 0) {
        datagram += static_cast<char>(number >> (8 * size));
    }
}

std::uint32_t take_big_endian(std::string_view& rest, std::size_t size) {
    std::uint32_t number = 0;
    for (const char byte : rest.substr(0, size)) {
        number = number << 8U | static_cast<unsigned char>(byte);
    }
    rest.remove_prefix(size);
    return number;
}

std::string listed_name(std::string_view name) {
    return formats::first_characters(formats::valid_line(name), max_name);
}

}  // namespace

std::string write_question(LanToken search) {
    std::string datagram(question_magic);
    append_big_endian(datagram, static_cast<std::uint32_t>(search), token_size);
    datagram.resize(question_size);
    return datagram;
}

std::optional<LanToken> read_question(std::string_view datagram) {
    if (datagram.size() != question_size || !datagram.starts_with(question_magic)) {
        return std::nullopt;
    }
    datagram.remove_prefix(question_magic.size());
    return LanToken{take_big_endian(datagram, token_size)};
}

std::string write_answer(const LanAnswer& answer) {
    const GameListing& listing = answer.listing;
    std::string datagram(answer_magic);
    append_big_endian(datagram, static_cast<std::uint32_t>(answer.search), token_size);
    append_big_endian(datagram, static_cast<std::uint32_t>(answer.game), token_size);
    append_big_endian(datagram, listing.port, port_size);
    append_big_endian(datagram, listing.players, 1);
    append_big_endian(datagram, listing.most_players, 1);
    append_big_endian(datagram, listing.has_password ? 1 : 0, 1);
    return datagram + listed_name(listing.name);
}

std::optional<LanAnswer> read_answer(std::string_view datagram) {
    if (datagram.size() < answer_head_size || datagram.size() > question_size ||
        !datagram.starts_with(answer_magic)) {
        return std::nullopt;
    }
    datagram.remove_prefix(answer_magic.size());
    LanAnswer answer;
    GameListing& listing = answer.listing;
    answer.search = LanToken{take_big_endian(datagram, token_size)};
    answer.game = LanToken{take_big_endian(datagram, token_size)};
    listing.port = static_cast<std::uint16_t>(take_big_endian(datagram, port_size));
    listing.players = static_cast<int>(take_big_endian(datagram, 1));
    listing.most_players = static_cast<int>(take_big_endian(datagram, 1));
    const std::uint32_t has_password = take_big_endian(datagram, 1);
    listing.has_password = has_password == 1;
    listing.name = datagram;

    const bool valid = listing.port != 0 && listing.players <= listing.most_players &&
                       listing.most_players >= 1 && listing.most_players <= max_seats &&
                       has_password <= 1 && listing.name == listed_name(listing.name);
    return valid ? std::optional(answer) : std::nullopt;
}

}  // namespace snake::net
