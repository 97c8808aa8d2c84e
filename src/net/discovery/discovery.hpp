#pragma once

#include <memory>
#include <string>
#include <vector>

#include "match/time.hpp"
#include "net/address.hpp"

namespace snake::net {

/// What a game says of itself to a search.
struct Advert {
    std::string name;
    std::uint16_t port = default_port;
    int players = 0;
    int most_players = 0;
    bool has_password = false;

    bool operator==(const Advert&) const = default;
};

struct FoundGame {
    Address address;
    Advert advert;
};

/// Looks for games on the LAN by broadcast, for as long as it lives. Where it cannot, it finds
/// none.
class Search {
public:
    Search();
    ~Search();

    /// Never waits.
    void update(Time now);

    /// In the order of their finding. One that has stopped answering goes.
    const std::vector<FoundGame>& games() const;

private:
    class Parts;
    std::unique_ptr<Parts> parts_;
};

/// Answers searches for a server, for as long as it lives. Where it cannot, the game goes unlisted.
class Beacon {
public:
    Beacon();
    ~Beacon();

    /// Never waits.
    void update(const Advert& advert, Time now);

private:
    class Parts;
    std::unique_ptr<Parts> parts_;
};

/// This machine's IPv4 addresses that others could join, to tell a friend. It sends nothing.
std::vector<std::string> own_addresses();

}  // namespace snake::net
