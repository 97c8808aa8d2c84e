#pragma once

#include <memory>

#include "net/failure.hpp"
#include "net/server/options.hpp"

namespace snake::net {

/// A server on a thread of its own. Its end tells the clients at once.
class Hosting {
public:
    /// Throws `Error`.
    explicit Hosting(ServerOptions options);
    ~Hosting();

    std::uint16_t port() const;

    /// Counts from the next match, and makes everyone unready. Throws `SetupError`.
    void set_plan(Plan plan);

    void remove(MemberId member);

    /// Whether a match has been played to its end, and everyone has left since.
    bool is_deserted() const;

private:
    class Worker;
    std::unique_ptr<Worker> worker_;
};

}  // namespace snake::net
