#include "ui/hud/readings.hpp"

#include <algorithm>
#include <chrono>
#include <utility>

#include <fmt/format.h>

#include "match/round_kinds.hpp"
#include "snake/contest.hpp"
#include "snake/queries.hpp"

namespace snake::ui {
namespace {

using namespace std::chrono_literals;

std::string minutes_and_seconds(std::chrono::seconds time) {
    return fmt::format("{}:{:02}", time.count() / 60, time.count() % 60);
}

class ReadingList {
public:
    ReadingList(const Hud& hud, const Catalogue& text) : hud_(hud), text_(text) {}

    std::vector<Reading> of_a_match() && {
        if (time_left(state_)) {
            add_time_left();
        } else {
            add("bar.round", state_.contest ? state_.contest->bout : 1);
        }
        add_if(modes_.any(), Reading::Kind::modes);
        return std::move(readings_);
    }

    std::vector<Reading> of_co_op(int lives) && {
        add_score();
        Reading& left = add("bar.lives", lives);
        left.limit = fmt::format("/ {}", state_.rules.lives);
        left.gauge = filled_share(lives, state_.rules.lives);
        left.stands_out = lives == 1;
        if (time_left(state_)) {
            add_time_left();
        }
        add_best();
        add_if(modes_.any(), Reading::Kind::modes);
        return std::move(readings_);
    }

    std::vector<Reading> of_one_snake() && {
        const bool has_goal = snake::has_goal(state_.rules);
        // Otherwise the score and the length only repeat the count of foods.
        const bool both_vary = has_any({Mode::poison, Mode::powerups, Mode::hunter});
        const bool length_varies = both_vary || has_any({Mode::holes, Mode::scraps, Mode::zen});
        const bool points_vary = both_vary || modes_.has(Mode::bonus);
        if (has_goal) {
            add_goal();
        } else {
            add_score();
        }
        if (hud_.par) {
            add_steps(*hud_.par);
        } else if (state_.rules.goal != Goal::eat) {
            add("bar.steps", state_.steps);
        }
        if (time_left(state_)) {
            add_time_left();
        } else {
            add("bar.time", minutes_and_seconds(floor<std::chrono::seconds>(state_.elapsed)));
        }
        add_what_play_depends_on();
        if (hud_.next_medal) {
            add_medal(*hud_.next_medal);
        }
        if (has_goal && points_vary && !hud_.par) {
            add_score();
        }
        if (!has_goal) {
            add_best();
        }
        if (state_.rules.rising_speed) {
            add_speed();
        }
        if (length_varies) {
            add("bar.length", snake_.length());
        }
        add_if(state_.rules.mixed_fruit, Reading::Kind::fruits);
        add_if(modes_.any(), Reading::Kind::modes);
        add_if(!hud_.splits.empty(), Reading::Kind::splits);
        return std::move(readings_);
    }

    std::vector<Reading> of_a_puzzle() && {
        add("bar.moves", state_.steps);
        if (hud_.par) {
            add("bar.par", hud_.par->three_stars);
        }
        add_goal();
        add_what_play_depends_on();
        add_if(modes_.any(), Reading::Kind::modes);
        return std::move(readings_);
    }

    std::vector<Reading> of_a_trial(const TrialClock& trial) && {
        Reading& clock = add("bar.time", trial.time);
        if (trial.attempt > 0) {
            clock.caption = text_.format("bar.attempt", trial.attempt);
        }
        add_goal();
        add_if(!hud_.splits.empty(), Reading::Kind::splits);
        if (time_left(state_)) {
            add_time_left();
        }
        add_what_play_depends_on();
        add_if(hud_.keys.has_value(), Reading::Kind::keys);
        add_if(!trial.best.empty(), Reading::Kind::bests);
        add_if(modes_.any(), Reading::Kind::modes);
        return std::move(readings_);
    }

private:
    int to_beat() const { return hud_.score_to_beat.value_or(0); }

    bool has_any(std::initializer_list<Mode> modes) const {
        return std::ranges::any_of(modes, [this](Mode mode) { return modes_.has(mode); });
    }

    template <typename Value>
    Reading& add(std::string_view caption, const Value& value) {
        return readings_.emplace_back(
            Reading{.caption = text_[caption], .value = fmt::to_string(value)});
    }

    void add_if(bool counts, Reading::Kind kind) {
        if (counts) {
            readings_.push_back({kind});
        }
    }

    void add_what_play_depends_on() {
        if (modes_.has(Mode::scraps)) {
            add_cuts_and_scraps();
        }
        if (hud_.ghost) {
            Reading& lead = add("bar.ghost", hud_.ghost->words);
            lead.kind = Reading::Kind::words;
            lead.stands_out = hud_.ghost->ahead;
        }
        add_if(modes_.has(Mode::powerups), Reading::Kind::powers);
    }

    void add_medal(const NextMedal& medal) {
        Reading& next = readings_.emplace_back(Reading{
            .caption = medal.name, .picture = medal.draw, .value = std::to_string(medal.reached)});
        if (medal.needed > 0) {
            next.limit = fmt::format("/ {}", medal.needed);
            next.gauge = filled_share(medal.reached, medal.needed);
        }
    }

    void add_score() {
        Reading& score = add("bar.score", score_);
        score.picture = draw_usual_food;
        score.flash = hud_.best_flash;
        if (to_beat() > 0 && !has_goal(state_.rules)) {
            score.gauge = filled_share(score_, to_beat());
            score.stands_out = score_ > to_beat();
        }
    }

    void add_best() {
        if (to_beat() > 0) {
            add("bar.best", std::max(score_, to_beat())).stars = score_ > to_beat() ? 1 : 0;
        }
    }

    void add_goal() {
        if (const auto progress = goal_progress(state_)) {
            readings_.push_back(goal_reading(hud_, *progress, text_));
        }
    }

    /// With the stars that are still to be had, and the step at which the next is lost.
    void add_steps(formats::Par par) {
        Reading& steps = add("bar.steps", state_.steps);
        steps.stars = par.stars_for(state_.steps);
        if (steps.stars > 1) {
            steps.limit = fmt::format("/ {}", steps.stars == 3 ? par.three_stars : par.two_stars);
        }
    }

    void add_time_left() {
        const Duration left = *time_left(state_);
        Reading& time = add("bar.time", minutes_and_seconds(ceil<std::chrono::seconds>(left)));
        time.gauge = filled_share(left.count(), (left + state_.elapsed).count());
        time.stands_out = left <= 10s;
    }

    void add_cuts_and_scraps() {
        Reading& cuts = add("bar.cuts", cuts_allowed - snake_.cuts);
        cuts.picture = skin_picture("scissors");
        cuts.limit = fmt::format("/ {}", cuts_allowed);
        cuts.stands_out = snake_.cuts == cuts_allowed;

        const auto left = std::ranges::count(state_.pieces, piece_kinds::scrap, &Piece::kind);
        Reading& scraps = add("bar.scraps", left);
        scraps.picture = skin_picture(piece_kinds::scrap.name);
        scraps.stands_out = left > 0;
    }

    void add_speed() {
        const int ms = step_ms(state_);
        const auto level =
            std::ranges::count_if(speed_level_ms, [ms](int level_ms) { return ms <= level_ms; });
        add("bar.speed", level).limit = fmt::format("/ {}", speed_level_ms.size());
    }

    const Hud& hud_;
    const Catalogue& text_;
    const State& state_ = hud_.state;
    const Snake& snake_ = state_.snakes.front();
    int score_ = shared_score(state_, 0);
    Modes modes_ = state_.rules.modes;
    std::vector<Reading> readings_;
};

}  // namespace

std::vector<Reading> readings_of(const Hud& hud, const Catalogue& text) {
    if (hud.trial) {
        return ReadingList(hud, text).of_a_trial(*hud.trial);
    }
    if (hud.state.rules.puzzle) {
        return ReadingList(hud, text).of_a_puzzle();
    }
    if (const auto lives = lives_left(hud.state)) {
        return ReadingList(hud, text).of_co_op(*lives);
    }
    return match::is_match(hud.state) ? ReadingList(hud, text).of_a_match()
                                      : ReadingList(hud, text).of_one_snake();
}

float filled_share(std::int64_t part, std::int64_t whole) {
    return std::clamp(static_cast<float>(part) / static_cast<float>(whole), 0.F, 1.F);
}

std::vector<Contender> contenders_of(const Hud& hud, const Catalogue& text) {
    std::vector<Contender> shown;
    const State& state = hud.state;
    for (int seat = 0; match::is_match(state) && seat < std::ssize(hud.plates); ++seat) {
        const auto team = team_of(state, seat);
        if (!team || state.rules.versus != Versus::score_race) {
            shown.push_back({seat, hud.plates[seat].name});
            continue;
        }
        const auto known = std::ranges::find(
            shown, team, [&state](const Contender& other) { return team_of(state, other.seat); });
        if (known == shown.end()) {
            shown.push_back({seat, text.format("match.team", *team)});
        } else if (hud.plates[seat].local && !hud.plates[known->seat].local) {
            known->seat = seat;
        }
    }
    return shown;
}

void keep_what_fits(std::vector<Reading>& readings, int room,
                    const std::function<int(const Reading&)>& size_of) {
    std::vector<Reading> kept;
    for (Reading& reading : readings) {
        if (const int size = size_of(reading); size <= room) {
            room -= size;
            kept.push_back(std::move(reading));
        }
    }
    readings = std::move(kept);
}

}  // namespace snake::ui
