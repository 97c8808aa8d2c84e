#include <stdexcept>
#include <string>

#include "formats/input_error.hpp"
#include "formats/level/order.hpp"
#include "target.hpp"

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace snake::formats;
    std::vector<std::string> names;
    try {
        names = read_level_order(std::string(data, data + size), "order.txt");
    } catch (const InputError&) {
        return 0;
    }
    if (read_level_order(write_level_order(names), "order.txt") != names) {
        throw std::logic_error("an accepted order changes when it is written and read");
    }
    return 0;
}
