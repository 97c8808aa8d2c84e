#include <stdexcept>
#include <string>

#include "formats/input_error.hpp"
#include "formats/level/pack.hpp"
#include "target.hpp"

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace snake::formats;
    Pack pack;
    try {
        pack = read_pack(std::string(data, data + size), "fuzz.snakepack");
    } catch (const InputError&) {
        return 0;
    }
    const std::string text = write_pack(pack);
    const Pack again = read_pack(text, "other.snakepack");
    if (again.levels.size() != pack.levels.size() || write_pack(again) != text) {
        throw std::logic_error("an accepted pack changes when it is written and read");
    }
    return 0;
}
