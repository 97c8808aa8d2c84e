#include "formats/mode_list.hpp"

#include <fmt/format.h>

#include "formats/decode.hpp"
#include "formats/input_error.hpp"
#include "formats/names.hpp"

namespace snake::formats {

std::string write_modes(Modes modes) {
    std::string text;
    for (const Mode mode : all_modes) {
        if (modes.has(mode)) {
            text.append(text.empty() ? "" : ",").append(mode_names[mode]);
        }
    }
    return text;
}

Modes read_modes(std::string_view text) {
    Modes modes;
    while (!text.empty()) {
        const std::string_view word = take_front(text, text.find_first_of(", "));
        take_front(text, 1);
        if (const auto mode = mode_names.parse(word)) {
            modes.set(*mode);
        } else if (!word.empty() && lower_case(word) != "none") {
            throw InputError(fmt::format("\"{}\" is not one of the modes {}", excerpt(word),
                                         fmt::join(mode_names.words, ", ")));
        }
    }
    return modes;
}

}  // namespace snake::formats
