#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>

#include "formats/level/level.hpp"
#include "formats/progress.hpp"
#include "screens/records/played_replay.hpp"
#include "ui/easel.hpp"

// Pictures of a round, for those who lack the game.

namespace snake::screens {

/// All that they need, so that another thread can make them.
struct ShownRound {
    PlayedReplay replay;
    std::optional<formats::Par> par;
    ui::Catalogue text;
    formats::Look look;
};

enum class FilmSpan : std::uint8_t {
    ending,       ///< The last ten seconds.
    whole_round,  ///< Sped up to last twenty seconds at most.
};

/// A film with much movement has fewer frames, to stay below this.
inline constexpr std::size_t max_film_bytes = 3'000'000;

std::string film_gif(ShownRound& round, FilmSpan span, ui::Easel& easel,
                     const formats::Progress& progress);

/// The last board, with the result beside it.
std::string result_png(const ShownRound& round, ui::Easel& easel);

}  // namespace snake::screens
