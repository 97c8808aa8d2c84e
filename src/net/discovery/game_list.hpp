#pragma once

#include <algorithm>
#include <chrono>
#include <cstddef>
#include <vector>

#include "net/discovery/datagrams.hpp"
#include "net/discovery/socket.hpp"

namespace snake::net::lan {

/// The games that have answered lately. Its limits keep a flood from filling it.
class GameList {
public:
    static constexpr std::ptrdiff_t for_each_host = 8;
    static constexpr std::size_t in_all = 32;
    static constexpr Duration patience = std::chrono::milliseconds(3500);

    /// A game stays at the address that it first answered from.
    void hear(Ip host, const Answer& answer, Time now) {
        const Entry entry{host, answer.game, answer.advert, now};
        const auto known = std::ranges::find(entries_, answer.game, &Entry::game);
        if (known != entries_.end()) {
            *known = known->host == host ? entry : *known;
        } else if (entries_.size() < in_all &&
                   std::ranges::count(entries_, host, &Entry::host) < for_each_host) {
            entries_.push_back(entry);
        }
    }

    void forget_the_silent(Time now) {
        std::erase_if(entries_, [now](const Entry& entry) { return now - entry.heard > patience; });
    }

    std::vector<FoundGame> games() const {
        std::vector<FoundGame> games;
        games.reserve(entries_.size());
        for (const Entry& entry : entries_) {
            games.push_back({{dotted(entry.host), entry.advert.port}, entry.advert});
        }
        return games;
    }

private:
    struct Entry {
        Ip host{};
        Token game{};
        Advert advert;
        Time heard{};
    };

    std::vector<Entry> entries_;
};

}  // namespace snake::net::lan
