#include "screens/play/local_source.hpp"

#include <algorithm>

#include "levels/challenges.hpp"
#include "screens/describe.hpp"
#include "snake/contest.hpp"
#include "snake/queries.hpp"

namespace snake::screens {
namespace {

using namespace std::chrono_literals;
using ui::Action;

/// Says which of the player's modes it leaves out.
RoundChoice playable(RoundChoice choice, Context& context) {
    if (const Modes dropped = drop_unplayable_modes(choice); dropped.any()) {
        context.notices.tell(
            context.text.format("notice.modes_left_out", describe(dropped, context.text)));
    }
    return choice;
}

/// A level's par is for its own modes.
std::optional<formats::Par> par_in_force(const RoundChoice& choice, const Setup& played) {
    if (const auto par = built_in_par(played)) {
        return par;
    }
    return has_goal(played.rules) && played.rules.modes == choice.level_modes ? choice.par
                                                                              : std::nullopt;
}

}  // namespace

LocalSource::LocalSource(Context& shared, RoundChoice choice, const LoadedSave* saved)
    : context(shared),
      choice_(playable(std::move(choice), shared)),
      runner_(saved != nullptr ? make_runner(saved->round, saved->assisted)
                               : make_runner(fresh_round(), false)) {
    seating = is_match() ? Seating(formats::players_of(setup()), choice_.pads) : Seating::alone(0);
    par_ = par_in_force(choice_, setup());
    if (saved != nullptr) {
        meals_ = saved->meals;
    }
}

Round LocalSource::fresh_round() const {
    Setup next = choice_.setup;
    if (const auto challenge = levels::Challenge::parse(next.challenge);
        challenge.day() && !challenge.is_late() && !choice_.keeps_its_day) {
        next = levels::daily_setup(context.today());
    } else if (!choice_.fixed_seed) {
        next.seed = repeated_seed_ ? *repeated_seed_ : context.fresh_seed();
    }
    return Round(levels::renewed(std::move(next), context.today()));
}

void LocalSource::repeat_seed(std::optional<std::uint64_t> seed) {
    repeated_seed_ = seed;
    if (seed && seed != setup().seed && !choice_.fixed_seed && state().phase == Phase::ready) {
        begin(fresh_round());
        context.host.log(state(), true);
    }
}

match::RoundRunner LocalSource::make_runner(Round round, bool assisted) {
    return {std::move(round),
            [this](const auto& /*runner*/, const EventList& events) { on_step(events); }, assisted,
            context.programs};
}

void LocalSource::begin(Round round, bool assisted) {
    runner_ = make_runner(std::move(round), assisted);
    countdown_end_.reset();
    flashback.reset();
    meals_.resize(state().foods_eaten);
    last_phase_ = state().phase;
    report({.begins_round = true});
    for (const auto& part : parts) {
        part->on_new_round();
    }
}

std::optional<Next> LocalSource::intercept(const ui::Input& input) {
    for (const auto& part : parts) {
        if (auto next = part->intercept(input)) {
            return next;
        }
    }
    return std::nullopt;
}

std::optional<Next> LocalSource::go_on() {
    for (const auto& part : parts) {
        if (auto next = part->go_on()) {
            return next;
        }
    }
    return std::nullopt;
}

bool LocalSource::steer(int seat, Direction direction) {
    if (is_match() && !is_in_play()) {
        return false;
    }
    for (const auto& part : parts) {
        part->before_steering();
    }
    runner_.set_assists(assists());
    return runner_.steer(seat, direction, context.now);
}

Direction LocalSource::planned_heading(int seat) const {
    return runner_.round().planned_heading(seat);
}

void LocalSource::act(Action action) {
    if (action == Action::pause) {
        start_or_pause();
    } else if (action == Action::restart && has_ended(state().phase)) {
        begin(fresh_round());
        start_or_pause();
    } else if (action == Action::start_over) {
        if (!can_restart()) {
            return;
        }
        for (const auto& part : parts) {
            part->before_starting_over();
        }
        begin(fresh_round());
    }
    for (const auto& part : parts) {
        part->act(action);
    }
}

void LocalSource::start_or_pause() {
    const bool resumes = state().phase == Phase::paused;
    if (is_in_play() || countdown_end_) {
        countdown_end_.reset();
        runner_.pause();
    } else if (has_ended(state().phase)) {
        return;
    } else if (is_match() || (resumes && context.settings.access.countdown)) {
        count_down();
    } else {
        runner_.play(context.now);
    }
}

bool LocalSource::can_be_finished() const {
    return state().phase != Phase::ready && can_finish(state());
}

void LocalSource::finish() {
    countdown_end_.reset();
    runner_.finish();
}

bool LocalSource::has_choices() const {
    const bool offers_finish =
        state().phase == Phase::paused && can_be_finished() && !countdown_end_;
    return (has_ended(state().phase) || offers_finish) && !flashback;
}

void LocalSource::count_down() {
    countdown_end_ = context.now + bout_countdown;
}

void LocalSource::interrupt() {
    countdown_end_.reset();
    runner_.pause();
    update({});  // The last, if another screen now fills the window.
}

void LocalSource::update(HeldActions held) {
    if (countdown_end_ && context.now >= *countdown_end_) {
        countdown_end_.reset();
        runner_.play(context.now);
    }
    runner_.set_boost(held.boost && !is_time_trial() && setup().rules.goal != Goal::outlast);
    runner_.set_assists(assists());
    runner_.update(context.now, context.last_frame_took);
    for (const auto& part : parts) {
        part->update(held);
    }
}

void LocalSource::on_step(const EventList& events) {
    StepFeedback step{.events = events, .by_autopilot = runner_.on_autopilot()};
    meals_.resize(state().foods_eaten, state().elapsed);
    for (const auto& part : parts) {
        part->on_step(step);
    }
    const bool ended = has_ended(state().phase);
    if (std::exchange(last_phase_, state().phase) != state().phase) {
        phase_changed_at_ = context.now;
    }
    if (!events.empty() && (ended || runner_.pace() <= fastest_heard_pace)) {
        report(std::move(step));
    }
}

match::Assists LocalSource::assists() const {
    if (is_match() || runner_.bots().at(0) != nullptr) {
        return {};
    }
    return {context.settings.access.step_by_step, context.settings.access.crash_grace};
}

bool LocalSource::is_assisted() const {
    const bool has_help = assists().step_by_step || assists().crash_grace || has_a_bot_;
    return runner_.assisted() || (has_help && !has_ended(state().phase));
}

Duration LocalSource::since_end() const {
    return has_ended(state().phase) ? context.now - phase_changed_at_ : 0ms;
}

Duration LocalSource::clock() const {
    if (flashback) {
        return std::min(flashback->position(), state().elapsed);
    }
    if (has_ended(state().phase) || assists().step_by_step) {
        return state().elapsed;
    }
    if (runner_.previous().steps < state().steps) {
        return runner_.position();
    }
    // Before its first step the runner has no glide to tell the time by.
    const Duration played = is_in_play() ? context.now - phase_changed_at_ : Duration::zero();
    return state().elapsed + std::min(played, step_duration(state(), false));
}

bool LocalSource::animating() const {
    return runner_.moving() || countdown_end_ || flashback ||
           std::ranges::any_of(parts, &RoundPart::animating) ||
           is_ending_in_motion(state(), since_end());
}

ui::Moment LocalSource::moment() const {
    ui::Moment live{runner_.previous(), state(), runner_.progress(), since_end()};
    for (int seat = 0; seat < setup().seats; ++seat) {
        live.next_turns[seat] = runner_.round().next_turn(seat);
    }
    return live;
}

formats::Replay LocalSource::as_replay() const {
    // The autopilot can outlast what a replay may hold, and the start is better kept than nothing.
    return {runner_.round().recording().first(formats::max_replay_steps), runner_.assisted(),
            context.settings.name, context.host.date()};
}

std::optional<std::string> LocalSource::start_over_key() const {
    const std::string key = context.prompt_label(Action::start_over);
    return can_restart() && key != context.key_label(ui::Key::none) ? std::optional(key)
                                                                    : std::nullopt;
}

std::string LocalSource::tag() const {
    const ui::Catalogue& text = context.text;
    if (is_match() || !is_in_play()) {
        return "";
    }
    if (has_lost_a_crate(state())) {
        const auto key = start_over_key();
        return key ? text.format("card.crate_lost", *key) : text["card.crate_lost_no_key"];
    }
    if (assists().step_by_step && state().steps == 0) {
        return text["card.step_by_step"];
    }
    return state().snakes.front().gait == Gait::stopped ? text["card.stopped"] : "";
}

void LocalSource::add_card(BoardFrame& frame) {
    const ui::Catalogue& text = context.text;
    const Phase phase = frame.moment.state.phase;
    if (phase == Phase::ready) {
        frame.card = start_card(setup(), frame, choice_.author, text);
        frame.card.prompt = context.prompt("card.start", Action::pause);
        if (can_finish(state()) && !time_left(state())) {
            frame.card.footnote = text["card.how_to_finish"];
        }
    } else if (phase == Phase::paused) {
        add_pause_card(frame);
    } else if (has_ended(phase)) {
        frame.card = is_match() ? ui::Card{} : end_card(setup(), frame, text);
        frame.choices.push_back(
            {again_button(
                 is_match() && !match::is_co_op(setup().rules) ? "match.rematch" : "card.again",
                 context),
             [this] {
                 act(Action::restart);
                 return Stay{};
             }});
    }
}

void LocalSource::add_pause_card(BoardFrame& frame) {
    const ui::Catalogue& text = context.text;
    frame.card = {.title = text["card.paused"], .legend = legend_of(setup(), text)};
    if (const auto key = start_over_key()) {
        frame.card.footnote = text.format("card.start_over", *key);
    }
    if (!can_be_finished()) {
        frame.card.prompt = context.prompt("card.resume", Action::pause);
        return;
    }
    const std::string resume_key = context.pad ? "" : context.prompt_label(Action::pause);
    frame.choices.push_back({{text["menu.resume"], "icons/play", resume_key}, [this] {
                                 act(Action::pause);
                                 return Stay{};
                             }});
    frame.choices.push_back({{text["menu.finish"], "icons/tick"}, [this] {
                                 finish();
                                 return Stay{};
                             }});
}

BoardFrame LocalSource::frame() {
    BoardFrame frame{.moment = flashback ? moment_of(*flashback) : moment(),
                     .scenery = levels::scenery_of(setup()),
                     .boosting = runner_.boosting(),
                     .assisted = is_assisted()};
    if (countdown_end_) {
        frame.countdown = *countdown_end_ - context.now;
    }
    if (setup().seats > 1) {
        frame.plates = nameplates(setup(), formats::players_of(setup()), context);
    }
    frame.par = par_;
    frame.tag = tag();
    if (has_lost_a_crate(state())) {
        frame.tag_avoids = state().snakes.front().head();
    }
    add_card(frame);
    for (const auto& part : parts) {
        part->add_to(frame);
    }
    return frame;
}

}  // namespace snake::screens
