#include "storage/tickets.hpp"

#include <algorithm>
#include <system_error>
#include <vector>

#include <fmt/format.h>

#include "formats/bytes.hpp"
#include "formats/input_error.hpp"
#include "formats/text.hpp"
#include "formats/toml_file.hpp"
#include "storage/files.hpp"

namespace snake::storage {
namespace {

constexpr std::int64_t ticket_version = 1;
constexpr std::size_t most_tickets_read = 256;

std::optional<Ticket> read_ticket(const std::filesystem::path& path) {
    try {
        const formats::TomlFile file =
            formats::read_toml(read_file(path, Tickets::max_bytes), "the ticket");
        const auto value = [&file](std::string_view key) {
            const auto entry = file.entries.find(key);
            return entry == file.entries.end() ? formats::TomlFile::Value() : entry->second.value;
        };
        const auto text = [&value](std::string_view key) {
            const formats::TomlFile::Value found = value(key);
            return std::holds_alternative<std::string>(found) ? std::get<std::string>(found) : "";
        };
        const auto issued = formats::parse_iso_date_time(text("issued"));
        if (value("version") != formats::TomlFile::Value(ticket_version) || !issued) {
            return std::nullopt;
        }
        return Ticket{text("address"), text("name"), text("token"), *issued};
    } catch (const formats::InputError&) {
        return std::nullopt;
    }
}

std::vector<Ticket> read_tickets(const std::filesystem::path& folder) {
    std::vector<Ticket> tickets;
    std::error_code error;
    std::filesystem::directory_iterator entry(folder, error);
    for (std::size_t count = 0; entry != end(entry) && count < most_tickets_read;
         entry.increment(error), ++count) {
        if (auto ticket =
                entry->path().extension() == ".toml" ? read_ticket(entry->path()) : std::nullopt) {
            tickets.push_back(std::move(*ticket));
        }
    }
    return tickets;
}

bool has_run_out(const Ticket& ticket, formats::Date now) {
    return now - ticket.issued > Tickets::validity;
}

}  // namespace

std::filesystem::path Tickets::file_of(std::string_view address, std::string_view name) const {
    // In hexadecimal, since two names must differ on a file system that ignores letter case.
    return folder_ / formats::to_path(
                         fmt::format("{}-{}.toml", safe_file_name(address), formats::to_hex(name)));
}

std::optional<Ticket> Tickets::find(std::string_view address, std::string_view name,
                                    formats::Date now) const {
    auto ticket = read_ticket(file_of(address, name));
    return ticket && ticket->address == address && !has_run_out(*ticket, now) ? ticket
                                                                              : std::nullopt;
}

std::optional<Ticket> Tickets::newest(formats::Date now) const {
    const std::vector<Ticket> tickets = read_tickets(folder_);
    const auto last = std::ranges::max_element(tickets, {}, &Ticket::issued);
    return last == tickets.end() || has_run_out(*last, now) ? std::nullopt : std::optional(*last);
}

void Tickets::keep(const Ticket& ticket) const {
    for (const Ticket& other : read_tickets(folder_)) {
        if (has_run_out(other, ticket.issued)) {
            discard(other.address, other.name);
        }
    }
    std::error_code told_by_the_write;
    std::filesystem::create_directories(folder_, told_by_the_write);
    std::filesystem::permissions(folder_, std::filesystem::perms::owner_all, told_by_the_write);
    write_atomically(
        file_of(ticket.address, ticket.name),
        fmt::format("# Your seat in a network game. Whoever has this file can take it.\n"
                    "version = {}\naddress = {}\nname = {}\ntoken = {}\nissued = {}\n",
                    ticket_version, formats::toml_string(ticket.address),
                    formats::toml_string(ticket.name), formats::toml_string(ticket.token),
                    formats::toml_string(formats::iso_date_time(ticket.issued))));
}

void Tickets::discard(std::string_view address, std::string_view name) const {
    std::error_code runs_out_anyway;
    std::filesystem::remove(file_of(address, name), runs_out_anyway);
}

}  // namespace snake::storage
