#include <stdexcept>

#include "net/protocol.hpp"
#include "target.hpp"

namespace snake::net {
namespace {

void check(std::string_view bytes, auto decode) {
    const auto accepted = decode(bytes);
    if (accepted && decode(encode(*accepted)) != accepted) {
        throw std::logic_error("an accepted message changes when it is written and read");
    }
}

}  // namespace
}  // namespace snake::net

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string bytes(data, data + size);
    snake::net::check(bytes, snake::net::decode_client_message);
    snake::net::check(bytes, snake::net::decode_server_message);
    return 0;
}
