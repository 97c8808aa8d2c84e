#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "net/discovery/discovery.hpp"

/// The two datagrams of a search for games.
namespace snake::net::lan {

inline constexpr std::uint16_t discovery_port = default_port - 1;

/// A question is padded to this size and no answer is larger, so that a forged sender's address
/// gains nobody anything.
inline constexpr std::size_t question_size = 128;

/// Drawn at random by each search and each game.
enum class Token : std::uint32_t {};

struct Answer {
    Token search{};  ///< As the question had it.
    Token game{};    ///< Tells that answers from several addresses are of one game.
    Advert advert;

    bool operator==(const Answer&) const = default;
};

std::string write_question(Token search);
std::optional<Token> read_question(std::string_view datagram);

/// Makes the name one line of UTF-8, and cuts it to its limit.
std::string write_answer(const Answer& answer);
std::optional<Answer> read_answer(std::string_view datagram);

}  // namespace snake::net::lan
