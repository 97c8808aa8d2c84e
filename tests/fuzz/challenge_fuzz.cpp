#include <optional>
#include <stdexcept>
#include <string>

#include "formats/input_error.hpp"
#include "formats/replay/challenge_code.hpp"
#include "target.hpp"

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace snake::formats;
    const std::string text(data, data + size);
    std::optional<Replay> accepted;
    try {
        // Chance never makes a checksum, so a replay's text stands in for a code's inside.
        accepted = holds_challenge_code(text)
                       ? read_challenge_code(text)
                       : parse_replay(seal_replay(text.substr(0, text.find("checksum"))), "fuzz",
                                      max_replay_work / 1000);
    } catch (const InputError&) {
        return 0;
    }
    if (read_challenge_code("> " + write_challenge_code(*accepted) + " bye") != accepted) {
        throw std::logic_error("an accepted round changes when it is written and read");
    }
    return 0;
}
