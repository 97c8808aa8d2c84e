#pragma once

#include <algorithm>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "match/time.hpp"
#include "net/address.hpp"

// LAN discovery without its socket: the two datagrams, and the limits on them.

namespace snake::net {

/// What a server says of its game to a search.
struct GameListing {
    std::string name;
    std::uint16_t port = default_port;
    int players = 0;
    int most_players = 0;
    bool has_password = false;

    bool operator==(const GameListing&) const = default;
};

struct FoundGame {
    Address address;
    GameListing listing;
};

inline constexpr std::uint16_t discovery_port = default_port - 1;

/// Where a search asks from, and so gets its answers.
inline constexpr std::uint16_t search_port = default_port - 2;

/// A question is padded to this size and no answer is larger, so a spoofed sender cannot use a
/// server for amplification.
inline constexpr std::size_t question_size = 128;

/// Drawn at random by each search and each game.
enum class LanToken : std::uint32_t {};

struct LanAnswer {
    LanToken search{};  ///< As the question had it.
    LanToken game{};    ///< Tells that answers from several addresses are of one game.
    GameListing listing;

    bool operator==(const LanAnswer&) const = default;
};

std::string write_question(LanToken search);
std::optional<LanToken> read_question(std::string_view datagram);

/// Makes the name one line of UTF-8, and cuts it to its limit.
std::string write_answer(const LanAnswer& answer);
std::optional<LanAnswer> read_answer(std::string_view datagram);

/// The rate limit on answers, for each second.
class AnswerLimiter {
public:
    static constexpr std::ptrdiff_t for_each_host = 8;
    static constexpr std::size_t in_all = 128;

    /// Counts an answer to `asker`, if one may be given.
    bool allows(PeerAddress asker, Time now) {
        if (now - since_ >= std::chrono::seconds(1)) {
            since_ = now;
            answered_.clear();
        }
        if (answered_.size() >= in_all || std::ranges::count(answered_, asker) >= for_each_host) {
            return false;
        }
        answered_.push_back(asker);
        return true;
    }

private:
    Time since_;
    std::vector<PeerAddress> answered_;
};

/// The games that have answered lately. Its limits keep a flood from filling it.
class GameList {
public:
    static constexpr std::ptrdiff_t for_each_host = 8;
    static constexpr std::size_t in_all = 32;
    static constexpr Duration timeout = std::chrono::milliseconds(3500);

    /// A game stays at the address that it first answered from.
    void add(PeerAddress host, const LanAnswer& answer, Time now) {
        const Entry entry{host, answer.game, answer.listing, now};
        const auto known = std::ranges::find(entries_, answer.game, &Entry::game);
        if (known != entries_.end()) {
            *known = known->host == host ? entry : *known;
        } else if (entries_.size() < in_all &&
                   std::ranges::count(entries_, host, &Entry::host) < for_each_host) {
            entries_.push_back(entry);
        }
    }

    void expire(Time now) {
        std::erase_if(entries_, [now](const Entry& entry) { return now - entry.heard > timeout; });
    }

    std::vector<FoundGame> games() const {
        std::vector<FoundGame> games;
        games.reserve(entries_.size());
        for (const Entry& entry : entries_) {
            games.push_back({{dotted(entry.host), entry.listing.port}, entry.listing});
        }
        return games;
    }

private:
    struct Entry {
        PeerAddress host{};
        LanToken game{};
        GameListing listing;
        Time heard;
    };

    std::vector<Entry> entries_;
};

}  // namespace snake::net
