#pragma once

#include <string>

#include "match/playhead.hpp"
#include "match/round_runner.hpp"
#include "ui/catalogue.hpp"
#include "ui/snake/pose.hpp"

namespace snake::screens {

ui::Moment moment_of(const match::Playhead& playhead);

/// A recorded round that runs beside the live one, by the same clock.
class Ghost {
public:
    explicit Ghost(Recording recording) : playhead_(std::move(recording)) {}

    const Setup& setup() const { return playhead_.recording().setup(); }

    int score() const { return playhead_.last_state().snakes.front().score; }

    void seek(Duration position) { playhead_.seek(position); }
    ui::Moment moment() const { return moment_of(playhead_); }

    /// How the live snake, which has just eaten, stands against the ghost at the same food.
    std::string lead(const State& live, const ui::Catalogue& text) const;

private:
    match::Playhead playhead_;
};

}  // namespace snake::screens
