#include <stdexcept>
#include <string>

#include "programs/lines.hpp"
#include "target.hpp"

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace snake::programs;
    const std::string bytes(data, data + size);
    const std::vector<std::string> lines = LineCutter().add(bytes);
    LineCutter in_parts;
    std::vector<std::string> again = in_parts.add(bytes.substr(0, size / 2));
    for (const std::string& line : in_parts.add(bytes.substr(size / 2))) {
        again.push_back(line);
    }
    if (again != lines) {
        throw std::logic_error("the lines depend on how the bytes arrive");
    }
    for (const std::string& line : lines) {
        const bool names_a_way = line.find_first_of("UDLRudlr") != std::string::npos;
        if (line.size() > max_answer_bytes + 1 || (parse_answer(line) && !names_a_way)) {
            throw std::logic_error(
                "a line is kept whole, or is taken for a way that it does not name");
        }
    }
    return 0;
}
