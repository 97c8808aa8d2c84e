#pragma once

#include <fstream>
#include <iterator>
#include <string>

#include "formats/input_error.hpp"

namespace snake::formats {

inline std::string sample_bytes(const std::string& name) {
    std::ifstream file(SNAKE_SAMPLES "/" + name, std::ios::binary);
    return {std::istreambuf_iterator<char>(file), {}};
}

/// Empty if nothing is refused.
inline std::string refusal_by(const auto& read) {
    try {
        read();
        return "";
    } catch (const InputError& error) {
        return error.what();
    }
}

inline std::string with_each(std::string text, std::string_view from, std::string_view to) {
    for (std::size_t place = 0; (place = text.find(from, place)) != std::string::npos;
         place += to.size()) {
        text.replace(place, from.size(), to);
    }
    return text;
}

}  // namespace snake::formats
