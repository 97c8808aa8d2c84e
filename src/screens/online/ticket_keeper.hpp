#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <utility>

#include "formats/bytes.hpp"
#include "net/client/client.hpp"
#include "storage/tickets.hpp"

namespace snake::screens {

/// Keeps a client's token on the disk, so that its seat outlives the program.
class TicketKeeper {
public:
    TicketKeeper(std::filesystem::path folder, const net::ClientOptions& options)
        : tickets_(std::move(folder)),
          address_(net::to_string(options.server)),
          name_(options.name) {}

    /// With the token of an earlier launch, unless they have one.
    net::ClientOptions with_token(net::ClientOptions options, formats::Date now) {
        const auto ticket = options.token ? std::nullopt : tickets_.find(address_, name_, now);
        if (ticket) {
            options.token = net::secret_from_hex(ticket->token);
        }
        kept_ = options.token;
        return options;
    }

    /// Stores a new token. Throws `formats::InputError`, once for each.
    void update(const net::Client& client, formats::Date now) {
        const auto& token = client.options().token;
        if (!token) {
            kept_.reset();  // It was refused, and may be that of another game which still runs.
        }
        if (client.link() == net::Client::Link::joined && std::exchange(kept_, token) != token) {
            tickets_.keep(
                {address_, name_, formats::to_hex(formats::byte_string(token.value())), now});
        }
    }

    /// Unless another game on this folder has since put its own there.
    void discard(formats::Date now) const {
        const auto ticket = tickets_.find(address_, name_, now);
        if (ticket && net::secret_from_hex(ticket->token) == kept_) {
            tickets_.discard(address_, name_);
        }
    }

    /// Whether a client that ends now might find its seat again.
    static bool may_return(const net::Client& client) {
        if (const auto& error = client.error()) {
            return error->failure() == net::Failure::host_gone ||
                   error->failure() == net::Failure::unreachable ||
                   error->failure() == net::Failure::full;
        }
        const auto view = client.view();
        return client.link() != net::Client::Link::joined ||
               (view && !view->seats.empty() && !has_ended(view->state.phase));
    }

private:
    storage::Tickets tickets_;
    std::string address_;
    std::string name_;
    std::optional<net::Secret> kept_;
};

}  // namespace snake::screens
