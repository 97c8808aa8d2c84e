#pragma once

#include <optional>
#include <string>

#include "net/client/client.hpp"
#include "net/protocol/farewell.hpp"
#include "net/protocol/messages.hpp"
#include "net/transport/transport.hpp"

namespace snake::net {

/// A client's connection: it joins, joins again when the line fails, and knows when to give up.
class Uplink {
public:
    Uplink(Dialler& dialler, ClientOptions options);

    bool is_admitted() const { return admitted_; }
    MemberId id() const { return welcome_.id; }
    const std::optional<Error>& error() const { return error_; }

    /// The next whole report but a challenge. Throws `Error`.
    std::optional<Report> receive(Time now);

    /// Dials when that is due. Throws `Error`.
    void keep_up(Time now, Duration passed);

    void send(const Request& request);

    /// Closes the connection for good.
    void end(const Error& error);
    void leave() { hang_up(Farewell::leaving); }

    [[noreturn]] void fail(Failure failure) const { throw make_error(failure, options_.server); }

private:
    std::optional<Report> unpack(std::string_view bytes);
    std::optional<Report> hear(std::string_view bytes, Time now);
    void hang_up(Farewell farewell);

    Dialler& dialler_;
    ClientOptions options_;
    std::optional<PeerId> peer_;
    std::optional<Time> dialled_at_;
    std::optional<Time> heard_at_;
    bool opened_ = false;
    bool challenged_ = false;  ///< Since it was last admitted.
    bool admitted_ = false;
    int arrivals_ = 0;  ///< In this update.
    Welcome welcome_;
    std::string parcel_;
    std::optional<Error> error_;
};

}  // namespace snake::net
