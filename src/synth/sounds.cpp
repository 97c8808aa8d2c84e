#include "synth/sounds.hpp"

#include <algorithm>
#include <array>
#include <stdexcept>
#include <string_view>

#include <fmt/format.h>

#include "synth/pieces/pieces.hpp"
#include "synth/timbres.hpp"

namespace snake::synth {
namespace {

struct Piece {
    std::string_view name;
    Score (*score)();
};

constexpr std::array repertoire{
    Piece{"garden", pieces::garden_path}, Piece{"shore", pieces::sea_breeze},
    Piece{"wood", pieces::fireflies},     Piece{"town", pieces::market_day},
    Piece{"snow", pieces::first_snow},    Piece{"ruins", pieces::old_stones},
};

struct Voice {
    Instrument instrument;
    std::string_view phrase;
};

struct EffectRecipe {
    std::string_view name;
    double step_seconds = 0;
    std::array<Voice, 2> voices;
};

// clang-format off
constexpr std::array effect_recipes{
    EffectRecipe{"turn",        0.015, {{{{timbres::drop,  0.09}, "G4"}}}},
    EffectRecipe{"eat",         0.045, {{{{timbres::pluck, 0.27}, "G5 C6 E6 _"},
                                         {{timbres::drop,  0.2},  "C4"}}}},
    EffectRecipe{"crash",       0.11,  {{{{timbres::thud,  0.33}, "A2 _"},
                                         {{timbres::harp,  0.22}, ".  E4 Eb4 D4 A3 _ _"}}}},
    EffectRecipe{"victory",     0.11,  {{{{timbres::bell,  0.14}, "C5 E5 G5 C6 _  G5 A5 B5 E5+G5+C6 _ _ _ _ _"},
                                         {{timbres::bass,  0.12}, "C3 _  _  _  G2 _  _  _  C3       _ _ _ _ _"}}}},
    EffectRecipe{"gain",        0.05,  {{{{timbres::bell,  0.14}, "C5 E5 G5 C6 E6 _ _"}}}},
    EffectRecipe{"poison",      0.08,  {{{{timbres::pluck, 0.25}, "A4 Ab4 D4 _"}}}},
    EffectRecipe{"bump",        0.08,  {{{{timbres::thud,  0.24}, "C3"}}}},
    EffectRecipe{"menu_move",   0.03,  {{{{timbres::drop,  0.18}, "E5"}}}},
    EffectRecipe{"menu_choose", 0.06,  {{{{timbres::pluck, 0.2},  "C5 G5 _"}}}},
    EffectRecipe{"best",        0.085, {{{{timbres::bell,  0.11}, ". . G5+D6 _ C6+G6 _ _ _ _ _"},
                                         {{timbres::harp,  0.09}, ". . G4    _ E5    _ _ _"}}}},
    EffectRecipe{"star",        0.035, {{{{timbres::bell,  0.15}, "C6 G6 _ _ _"},
                                         {{timbres::thud,  0.12}, "C4"}}}},
    EffectRecipe{"unlock",      0.05,  {{{{timbres::latch, 0.2},  "E5 A5"},
                                         {{timbres::bell,  0.13}, ". . G5 D6 _"}}}},
    EffectRecipe{"push",        0.07,  {{{{timbres::scrape, 0.28}, "G2"}}}},
    EffectRecipe{"deliver",     0.06,  {{{{timbres::knock, 0.28}, "G3"},
                                         {{timbres::marimba, 0.14}, ". E5 G5 C6 _"}}}},
    EffectRecipe{"hop",         0.03,  {{{{timbres::drop,  0.28}, "C4 G4 D5 A5"},
                                         {{timbres::knock, 0.24}, ". . . . . . . A3"}}}},
    EffectRecipe{"fuse",        0.09,  {{{{timbres::hiss,  0.14}, "C4 _ _"},
                                         {{timbres::pluck, 0.2},  "B5 . B5"}}}},
    EffectRecipe{"blast",       0.05,  {{{{timbres::boom,  0.25}, "D2 _ _"},
                                         {{timbres::gravel, 0.13}, "A2 . . F3 . D3"}}}},
    EffectRecipe{"crumble",     0.04,  {{{{timbres::gravel, 0.34}, "A3 F3 . G3 D3 . C3"}}}},
    EffectRecipe{"whoosh",      0.035, {{{{timbres::gust,  0.36}, "D5 _"},
                                         {{timbres::drop,  0.1},  ". G4 D5"}}}},
    EffectRecipe{"leap",        0.028, {{{{timbres::pluck, 0.15}, "C4 G4 C5 G5"},
                                         {{timbres::gust,  0.12}, "G4 _ _"}}}},
    EffectRecipe{"swap",        0.045, {{{{timbres::pluck, 0.25}, "G5 C6 E6 _"},
                                         {{timbres::flute, 0.08}, ". E5 _ G4 _"}}}},
    EffectRecipe{"roll",        0.028, {{{{timbres::knock, 0.24}, ". . D5 A4 E5 . B4 . . D5 . . . G4"}}}},
    EffectRecipe{"bite",        0.055, {{{{timbres::gravel, 0.26}, "E4 A3"},
                                         {{timbres::pluck, 0.19}, ". F5 B4 _"}}}},
    EffectRecipe{"snip",        0.055, {{{{timbres::latch, 0.22}, "B5 F5"},
                                         {{timbres::harp,  0.14}, ". . D4 A3"}}}},
    EffectRecipe{"mend",        0.07,  {{{{timbres::harp,  0.14}, "A3 D4 G4 C5+E5 _ _"}}}},
    EffectRecipe{"build",       0.07,  {{{{timbres::knock, 0.3},  ". . E4 A4"}}}},
    EffectRecipe{"echo",        0.06,  {{{{timbres::marimba, 0.2}, "A4 E4"},
                                         {{timbres::marimba, 0.08}, ". . . . A4 E4"}}}},
    EffectRecipe{"clink",       0.045, {{{{timbres::pluck, 0.24}, "G5 C6 E6 _"},
                                         {{timbres::latch, 0.16}, "E6"}}}},
    EffectRecipe{"prize",       0.07,  {{{{timbres::bell,  0.11}, "G5 . G5 C6 _ E6 _ C6+G6 _ _ _ _ _"},
                                         {{timbres::harp,  0.09}, "E4 . .  G4 _ C5 _ E5    _ _ _"}}}},
    EffectRecipe{"door",        0.06,  {{{{timbres::latch, 0.2},  "A4 E5"},
                                         {{timbres::scrape, 0.2}, ". . A2 D3 _"}}}},
    EffectRecipe{"burrow",      0.075, {{{{timbres::knock, 0.24}, ". . C4 G3"},
                                         {{timbres::bell,  0.12}, ". . . . G4 C5 D5 G5+D6 _ _ _"}}}},
};
// clang-format on

}  // namespace

Track music(std::string_view name) {
    const auto piece = std::ranges::find(repertoire, name, &Piece::name);
    if (piece == repertoire.end()) {
        throw std::logic_error(fmt::format("no piece is called '{}'", name));
    }
    return perform(piece->score());
}

Track effect(std::string_view name) {
    const auto recipe = std::ranges::find(effect_recipes, name, &EffectRecipe::name);
    if (recipe == effect_recipes.end()) {
        throw std::logic_error(fmt::format("no effect is called '{}'", name));
    }
    Track track;
    for (const auto& [instrument, text] : recipe->voices) {
        const Phrase phrase = read_phrase(text, instrument, 0, frames_in(recipe->step_seconds));
        for (const Note& note : phrase.notes) {
            track.notes.push_back(note);
            track.length = std::max(track.length, note.start + note.length());
        }
    }
    return track;
}

}  // namespace snake::synth
