#include "network/onlooker.hpp"

#include <algorithm>

#include "desktop/wait.hpp"
#include "platform/system.hpp"

namespace snake::network {

Onlooker::Onlooker(std::uint16_t port, const std::string& password)
    : client_({{"127.0.0.1", port}, "onlooker", password}) {
    wait_for_members(1);
}

void Onlooker::wait_for_members(std::ptrdiff_t count,
                                const std::function<bool(const net::Member&)>& condition) {
    desktop::wait_for("the lobby to change", [&] {
        client_.update(read_clock());
        if (const auto& error = client_.error()) {
            throw net::Error(*error);
        }
        return std::ranges::count_if(client_.lobby().members, condition) >= count;
    });
}

void Onlooker::wait_for_members(std::ptrdiff_t count) {
    wait_for_members(count, &net::Member::connected);
}

}  // namespace snake::network
