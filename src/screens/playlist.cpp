#include "screens/playlist.hpp"

#include <algorithm>
#include <array>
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
    return {garden, shore, snow, town, wood, ruins};
}

formats::Tune tune_of(Scenery scenery) {
    using enum formats::Tune;
    // In the order of `Scenery`.
    constexpr std::array tunes{garden, shore, wood, town, snow, ruins};
    return tunes.at(static_cast<std::size_t>(scenery));
}

}  // namespace

void Playlist::set_scenery(std::optional<Scenery> scenery) {
    is_in_a_place_ = scenery.has_value();
    if (scenery && tune_of(*scenery) != tune_) {
        tune_ = tune_of(*scenery);
        heard_ = {};
    }
}

void Playlist::begin_round(const Rules& rules) {
    if (is_in_a_place_) {
        return;
    }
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
