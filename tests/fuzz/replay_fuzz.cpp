#include <stdexcept>

#include "formats/input_error.hpp"
#include "formats/replay/file.hpp"
#include "support/invariants.hpp"
#include "target.hpp"

namespace snake::formats {
namespace {

std::optional<Replay> read_or_refuse(std::string_view bytes) {
    try {
        return read_replay(bytes, "input");
    } catch (const InputError&) {
        return std::nullopt;
    }
}

void check(std::string_view bytes) {
    const auto accepted = read_or_refuse(bytes);
    if (!accepted) {
        return;
    }
    const State last = replay(accepted->recording);
    if (last.steps != accepted->recording.steps() || broken_invariant(last)) {
        throw std::logic_error("an accepted replay does not play to its last step");
    }
    if (read_or_refuse(write_replay(*accepted)) != accepted) {
        throw std::logic_error("an accepted replay changes when it is written and read");
    }
}

}  // namespace
}  // namespace snake::formats

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string bytes(data, data + size);
    snake::formats::check(bytes);
    // Hardly any mutation would get past the checksum without a new one.
    snake::formats::check(snake::formats::seal_replay(bytes.substr(0, bytes.rfind("checksum"))));
    return 0;
}
