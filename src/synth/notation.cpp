#include "synth/notation.hpp"

#include <cmath>
#include <sstream>
#include <stdexcept>
#include <string>

#include <fmt/core.h>

namespace snake::synth {

double frequency_of(std::string_view name) {
    constexpr std::string_view semitones = "C D EF G A B";
    const bool sharp = name.size() == 3 && name[1] == '#';
    const bool flat = name.size() == 3 && name[1] == 'b';
    if ((name.size() != 2 && !sharp && !flat) || name.front() < 'A' || name.front() > 'G' ||
        name.back() < '0' || name.back() > '8') {
        throw std::invalid_argument(fmt::format("'{}' is no note", name));
    }
    const int semitone =
        static_cast<int>(semitones.find(name.front())) + (sharp ? 1 : 0) - (flat ? 1 : 0);
    const int above_a4 = 12 * (name.back() - '4') + semitone - 9;
    return 440 * std::exp2(above_a4 / 12.0);
}

Phrase read_phrase(std::string_view text, const Instrument& instrument, Frames start, Frames step) {
    Phrase phrase;
    std::size_t first_held = 0;
    std::istringstream words{std::string(text)};
    for (std::string word; words >> word; ++phrase.steps) {
        if (word != "_") {
            first_held = phrase.notes.size();
        }
        if (word != "_" && word != ".") {
            std::istringstream names(word);
            for (std::string name; std::getline(names, name, '+');) {
                phrase.notes.push_back({.timbre = instrument.timbre,
                                        .start = start + phrase.steps * step,
                                        .frequency = frequency_of(name),
                                        .level = instrument.level,
                                        .pan = instrument.pan});
            }
        }
        for (Note& note : std::span(phrase.notes).subspan(first_held)) {
            note.held += step;
        }
    }
    return phrase;
}

}  // namespace snake::synth
