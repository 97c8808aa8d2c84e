#pragma once

#include <string>

#include "net/address.hpp"
#include "net/failure.hpp"
#include "ui/catalogue.hpp"

namespace snake::screens {

inline std::string explain(const net::Error& error, const net::Address& address,
                           const ui::Catalogue& text) {
    return text.format(fmt::format("net_error.{}", net::failure_names[error.failure()]),
                       net::to_string(address));
}

}  // namespace snake::screens
