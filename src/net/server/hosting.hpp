#pragma once

#include <cstdint>
#include <memory>

#include "net/error.hpp"
#include "net/server/game_session.hpp"

namespace snake::net {

/// A server on a thread of its own. Its destructor tells the clients at once.
class Hosting {
public:
    /// Throws `Error`.
    explicit Hosting(ServerOptions options);
    ~Hosting();

    std::uint16_t port() const;

    /// Counts from the next match, and makes everyone unready. Throws `SetupError`.
    void set_settings(MatchSettings settings);

    void remove(MemberId member);

    /// Whether a match has been played to its end, and everyone has left since.
    bool is_deserted() const;

private:
    class Impl;
    std::unique_ptr<Impl> impl_;
};

}  // namespace snake::net
