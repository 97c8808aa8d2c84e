#include <stdexcept>

#include "net/invitation.hpp"
#include "target.hpp"

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace snake::net;
    const auto reading = read_invitation(std::string(data, data + size));
    const auto* accepted = std::get_if<Invitation>(&reading);
    if (accepted != nullptr && read_invitation(write_invitation(*accepted)) != reading) {
        throw std::logic_error("an accepted code changes when it is written and read");
    }
    return 0;
}
