#include "level_target.hpp"

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    snake::formats::check_level_reader({data, data + size}, "input.snakelevel");
    return 0;
}
