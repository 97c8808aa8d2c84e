// Stands in for libFuzzer in the test build: gives a target each file of a folder, once.

#include <filesystem>
#include <fstream>
#include <iostream>
#include <iterator>
#include <vector>

#include "target.hpp"

int main(int count, char** arguments) {
    if (count != 2) {
        std::cerr << "Give one folder of inputs.\n";
        return 2;
    }
    int inputs = 0;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(arguments[1])) {
        if (entry.is_regular_file()) {
            std::cerr << entry.path() << '\n';
            std::ifstream file(entry.path(), std::ios::binary);
            const std::vector<std::uint8_t> bytes(std::istreambuf_iterator<char>(file), {});
            LLVMFuzzerTestOneInput(bytes.data(), bytes.size());
            ++inputs;
        }
    }
    return inputs > 0 ? 0 : 1;
}
