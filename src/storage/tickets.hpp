#pragma once

#include <chrono>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "formats/date.hpp"

namespace snake::storage {

/// What gives a player their seat in a network game back, after a relaunch.
struct Ticket {
    std::string address;  ///< Of the server, as "HOST:PORT".
    std::string name;     ///< That the player asked for.
    std::string token;
    formats::Date issued;

    bool operator==(const Ticket&) const = default;
};

/// A file for each server and name, since several games may run on one folder. One that is
/// unreadable, from a newer game or older than `validity` counts as none.
class Tickets {
public:
    static constexpr std::chrono::hours validity{12};
    static constexpr std::size_t max_bytes = 4096;

    explicit Tickets(std::filesystem::path folder) : folder_(std::move(folder)) {}

    std::optional<Ticket> find(std::string_view address, std::string_view name,
                               formats::Date now) const;
    std::optional<Ticket> newest(formats::Date now) const;

    /// Also clears out those that have run out. Throws `InputError`.
    void keep(const Ticket& ticket) const;
    void discard(std::string_view address, std::string_view name) const;

private:
    std::filesystem::path file_of(std::string_view address, std::string_view name) const;

    std::filesystem::path folder_;
};

inline std::filesystem::path tickets_folder(const std::filesystem::path& player_folder) {
    return player_folder / "tickets";
}

}  // namespace snake::storage
