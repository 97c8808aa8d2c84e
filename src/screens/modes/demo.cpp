#include "screens/modes/demo.hpp"

#include <algorithm>
#include <memory>
#include <optional>

#include "bots/bot.hpp"
#include "snake/queries.hpp"
#include "snake/step.hpp"

namespace snake::screens {
namespace {

/// One round, played in the hope of a script's moment.
class DemoTake {
public:
    DemoTake(Modes modes, const DemoScript& script, std::uint64_t seed) : script_(script) {
        constexpr int step_ms = 170;
        State start = initial_state({{.board = script.board,
                                      .edges = Edges::walls,
                                      .length = script.length,
                                      .step_ms = step_ms,
                                      .food = script.food,
                                      .modes = modes},
                                     seed});
        start.phase = Phase::playing;
        start.elapsed = script.head_start;
        frames_.push_back({std::move(start)});
    }

    std::optional<Demo> with_the_moment() && {
        constexpr int most_steps = 70;
        while (steps() < most_steps && is_on()) {
            for (const Direction way : directions) {
                if (dashes_to_the_moment(way)) {
                    return cut(steps() - script_.follow);
                }
            }
            play(1);
        }
        return std::nullopt;
    }

    Demo as_it_comes() && {
        play(script_.lead + script_.follow);
        return {std::move(frames_)};
    }

private:
    int steps() const { return static_cast<int>(frames_.size()) - 1; }
    const State& last() const { return frames_.back().state; }
    bool is_on() const { return last().phase == Phase::playing; }

    void advance(std::optional<Direction> turn) {
        DemoFrame next{last()};
        next.events = take_step(next.state, {{turn}});
        frames_.push_back(std::move(next));
    }

    void play(int count) {
        for (; count > 0 && is_on(); --count) {
            advance(actor_->steer(last(), 0));
        }
    }

    bool shows(DemoScript::Cue cue, int step) const {
        return cue(frames_[step - 1].state, frames_[step]);
    }

    /// A computer snake shuns much that is worth seeing, such as poison or its own tail. So each
    /// step also tries a short dash every way, and takes it back unless it makes the demo.
    bool dashes_to_the_moment(Direction way) {
        constexpr int longest_dash = 3;
        const int start = steps();
        if (start + longest_dash < script_.lead || next_heading(last(), 0, way) != way) {
            return false;
        }
        while (steps() < start + longest_dash && is_on()) {
            advance(way);
            if (steps() >= script_.lead && shows(script_.moment, steps())) {
                if (plays_out()) {
                    return true;
                }
                break;
            }
        }
        frames_.erase(frames_.begin() + start + 1, frames_.end());
        return false;
    }

    /// Whether the snake lives through the steps that follow the moment, and they bring the sequel.
    bool plays_out() {
        const int moment = steps();
        for (int step = 0; step < script_.linger && is_on(); ++step) {
            advance(std::nullopt);
        }
        play(script_.follow - script_.linger);
        bool has_sequel = script_.sequel == nullptr;
        for (int step = moment + 1; step <= steps() && !has_sequel; ++step) {
            has_sequel = shows(script_.sequel, step);
        }
        return has_sequel && steps() == moment + script_.follow && last().snakes.front().alive;
    }

    Demo cut(int moment) {
        frames_.erase(frames_.begin(), frames_.begin() + moment - script_.lead);
        const int still = script_.lead + script_.still;
        return {std::move(frames_), static_cast<std::size_t>(still)};
    }

    const DemoScript& script_;
    std::unique_ptr<bots::Bot> actor_ = bots::make_rival(bots::BotKind::normal);
    std::vector<DemoFrame> frames_;
};

/// How much else a demo gives the eye to follow: meals, a long snake, and a moment at the edge.
int clutter_of(const Demo& demo, const DemoScript& script) {
    const State& last = demo.frames.back().state;
    const int meals = last.foods_eaten - demo.frames.front().state.foods_eaten;
    const State& moment = demo.frames[script.lead].state;
    const auto is_at_the_edge = [&moment](Direction way) {
        return !moment.grid.neighbour(moment.snakes.front().head(), way);
    };
    return 4 * meals + last.snakes.front().length() +
           4 * static_cast<int>(std::ranges::count_if(directions, is_at_the_edge));
}

}  // namespace

Demo record_demo(Modes modes) {
    // A blend asks for little, and one of many modes may be too hard for any number of takes.
    const std::uint64_t usual_takes = modes.count() == 1 ? 12 : 3;
    const DemoScript script = script_for(modes);
    std::optional<Demo> best;
    for (std::uint64_t seed = 1; seed <= (best ? 1 : 3) * usual_takes; ++seed) {
        auto demo = DemoTake(modes, script, seed).with_the_moment();
        if (demo && (!best || clutter_of(*demo, script) < clutter_of(*best, script))) {
            best = std::move(demo);
        }
    }
    return best ? std::move(*best) : DemoTake(modes, script, 1).as_it_comes();
}

}  // namespace snake::screens
