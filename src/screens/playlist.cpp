#include "screens/playlist.hpp"

#include <algorithm>
#include <vector>

namespace snake::screens {
namespace {

/// The most fitting comes first.
std::vector<formats::Tune> tunes_that_suit(const Rules& rules) {
    using enum formats::Tune;
    if (rules.modes.has(Mode::fog)) {
        return {wood, snow};
    }
    if (rules.versus != Versus::none || rules.modes.has(Mode::sprint)) {
        return {town, shore};
    }
    if (rules.modes.has(Mode::zen)) {
        return {snow, wood};
    }
    return {garden, shore, snow, town, wood};
}

}  // namespace

void Playlist::begin_round(const Rules& rules) {
    const std::vector<formats::Tune> tunes = tunes_that_suit(rules);
    const auto playing = std::ranges::find(tunes, tune_);
    if (playing != tunes.end() && heard_ < long_enough) {
        return;
    }
    const bool has_next = tunes.end() - playing > 1;
    tune_ = has_next ? *std::next(playing) : tunes.front();
    heard_ = {};
}

}  // namespace snake::screens
