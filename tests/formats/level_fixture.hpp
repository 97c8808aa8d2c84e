#pragma once

#include <fstream>
#include <sstream>

#include <gmock/gmock.h>

#include "formats/input_error.hpp"
#include "snake/state.hpp"
#include "support/level_checks.hpp"

namespace snake::formats {

inline std::string level_sample(const std::string& name) {
    std::ostringstream text;
    text << std::ifstream(SNAKE_SAMPLES "/" + name, std::ios::binary).rdbuf();
    return text.str();
}

inline std::string level_refusal(std::string_view bytes, std::string_view file_name) {
    try {
        read_level(bytes, file_name);
    } catch (const InputError& error) {
        return error.what();
    }
    return "accepted";
}

struct WrongLevel {
    std::string text;
    int line;
    std::string cause;
};

inline void expect_refused(const std::string& file_name, const std::vector<WrongLevel>& levels) {
    for (const WrongLevel& level : levels) {
        const std::string message = level_refusal(level.text, file_name);
        EXPECT_THAT(message,
                    testing::StartsWith(file_name + ':' + std::to_string(level.line) + ": "))
            << level.text;
        EXPECT_THAT(message, testing::HasSubstr(level.cause)) << level.text;
    }
}

}  // namespace snake::formats
