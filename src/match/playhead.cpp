#include "match/playhead.hpp"

#include <algorithm>
#include <utility>

#include "snake/queries.hpp"

namespace snake::match {
namespace {

constexpr std::size_t keyframe_budget = std::size_t{64} << 20U;
constexpr std::int64_t closest_keyframes = 256;
constexpr std::size_t longest_trail = 16;
constexpr int most_slowdown = 5;

/// Up to here, taking each step twice is cheaper than copying a state.
constexpr std::int64_t short_move = 8;

/// No step is longer: a new bout takes rising speed back to its start, and modes slow a step down.
Duration longest_step(const Rules& rules) {
    const Duration plain =
        std::chrono::milliseconds(rules.rising_speed ? speed_level_ms.front() : rules.step_ms);
    return plain * (rules.modes.any() ? most_slowdown : 1);
}

std::size_t bytes_in(const std::deque<Segment>& body) {
    constexpr std::size_t empty_deque = 600;
    return empty_deque + body.size() * sizeof(Segment);
}

std::size_t bytes_in(const Grid& grid, std::span<const Snake> snakes) {
    std::size_t bytes = grid.tiles().size() + grid.warps().size() * sizeof(Warp);
    for (const Snake& snake : snakes) {
        bytes += sizeof(Snake) + bytes_in(snake.body);
    }
    return bytes;
}

std::size_t bytes_in(const State& state) {
    std::size_t bytes = sizeof(State) + bytes_in(state.grid, state.snakes) +
                        std::span(state.food).size_bytes() + std::span(state.items).size_bytes() +
                        std::span(state.pieces).size_bytes() +
                        std::span(state.crossings).size_bytes();
    for (const Echo& echo : state.echoes) {
        bytes += sizeof(Echo) + bytes_in(echo.track) + bytes_in(echo.body);
    }
    return bytes + (state.contest ? bytes_in(state.contest->arena, state.contest->lineup) : 0);
}

/// Keeps every other keyframe, and returns the bytes that they hold.
std::size_t thin_out(std::vector<State>& keyframes) {
    std::vector<State> kept;
    std::size_t bytes = 0;
    for (std::size_t index = 0; index < keyframes.size(); index += 2) {
        bytes += bytes_in(keyframes[index]);
        kept.push_back(std::move(keyframes[index]));
    }
    keyframes = std::move(kept);
    return bytes;
}

/// Steps a state through a recording without a search for each step's turns.
class Stepper {
public:
    Stepper(const Recording& recording, State& state) : state_(state), ahead_(recording.entries()) {
        const auto next =
            std::ranges::lower_bound(ahead_, state.steps, {}, &Recording::Entry::step);
        ahead_ = ahead_.subspan(next - ahead_.begin());
    }

    EventList advance() {
        if (ahead_.empty() || ahead_.front().step != state_.steps) {
            return take_step(state_);
        }
        const Turns& turns = ahead_.front().turns;
        ahead_ = ahead_.subspan(1);
        return take_step(state_, turns);
    }

    void advance_to(std::int64_t steps) {
        while (state_.steps < steps) {
            advance();
        }
    }

private:
    State& state_;
    std::span<const Recording::Entry> ahead_;
};

}  // namespace

Playhead::Playhead(Recording recording, const formats::Progress& progress)
    : recording_(std::move(recording)), last_(initial_state(recording_.setup())) {
    last_.phase = Phase::playing;
    previous_ = last_;
    state_ = last_;
    play_through(progress);
}

void Playhead::play_through(const formats::Progress& report) {
    keyframes_.push_back(last_);
    std::size_t bytes = bytes_in(last_);
    std::int64_t spacing = closest_keyframes;
    Stepper stepper(recording_, last_);
    while (last_.phase == Phase::playing && last_.steps < recording_.steps()) {
        report(static_cast<double>(last_.steps) / static_cast<double>(recording_.steps()));
        for (const Event& event : stepper.advance()) {
            if (event.kind == EventKind::ate && event.seat == 0) {
                meals_.push_back(last_.elapsed);
            }
        }
        if (last_.steps == keyframes_.back().steps + spacing) {
            keyframes_.push_back(last_);
            bytes += bytes_in(last_);
            if (bytes > keyframe_budget) {
                bytes = thin_out(keyframes_);
                spacing *= 2;
            }
        }
    }
}

void Playhead::seek(Duration position) {
    position_ = std::max(position, Duration::zero());
    reach({last_.steps, position_});
}

void Playhead::seek_step(std::int64_t step) {
    reach({std::clamp<std::int64_t>(step, 0, last_.steps), last_.elapsed});
    position_ = state_.elapsed + glide_of(state_) - Duration(1);
}

float Playhead::progress() const {
    return state_.steps == 0
               ? 1
               : std::min(share_of(position_ - state_.elapsed, glide_of(state_)), 1.F);
}

Duration Playhead::since_end() const {
    return has_ended(state_.phase) ? position_ - state_.elapsed : Duration::zero();
}

void Playhead::reach(SeekTarget target) {
    const bool backwards = state_.steps > target.step || state_.elapsed > target.time;
    std::erase_if(trail_, [&](const State& state) { return !is_short_of(state, target); });

    // Only from a state short of the target can `previous_` be had as well.
    const State* start = &*std::prev(
        std::partition_point(keyframes_.begin() + 1, keyframes_.end(),
                             [&](const State& keyframe) { return is_short_of(keyframe, target); }));
    if (!trail_.empty() && trail_.back().steps > start->steps) {
        start = &trail_.back();
    }
    const bool restarts = backwards || start->steps > state_.steps + short_move;
    if (restarts) {
        state_ = *start;
        events_.clear();
    }
    if (close_in_on(target, backwards) || restarts) {
        previous_ = state_;
    }

    Stepper stepper(recording_, state_);
    while (is_short_of(state_, target)) {
        events_ = stepper.advance();
    }
    Stepper(recording_, previous_).advance_to(state_.steps - 1);
}

bool Playhead::close_in_on(SeekTarget target, bool leave_trail) {
    const Duration slowest = longest_step(state_.rules);
    const auto steps_left = [&] {
        return std::min<std::int64_t>(target.step - state_.steps,
                                      (target.time - state_.elapsed) / slowest);
    };
    const std::int64_t from = state_.steps;
    Stepper stepper(recording_, state_);
    while (steps_left() > short_move) {
        stepper.advance_to(state_.steps + steps_left() / 2);
        if (leave_trail) {
            if (trail_.size() == longest_trail) {
                trail_.erase(trail_.begin());
            }
            trail_.push_back(state_);
        }
    }
    return state_.steps != from;
}

bool Playhead::is_short_of(const State& state, SeekTarget target) const {
    return state.steps < target.step && state.elapsed + glide_of(state) <= target.time;
}

Duration Playhead::glide_of(const State& state) const {
    return step_duration(state,
                         state.steps < last_.steps && recording_.turns_at(state.steps).boost);
}

}  // namespace snake::match
