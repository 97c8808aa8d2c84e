#include "screens/play/local_source.hpp"

#include <algorithm>
#include <array>

#include "levels/challenges.hpp"
#include "screens/describe.hpp"
#include "snake/contest.hpp"
#include "snake/queries.hpp"

namespace snake::screens {
namespace {

using namespace std::chrono_literals;
using ui::Action;

std::vector<ui::Card::Line> legend_of(const Rules& rules, const ui::Catalogue& text) {
    std::vector<ui::Card::Line> legend;
    for (const Mode mode : modes_in(rules.modes)) {
        const bool differs_in_a_match = mode == Mode::scraps && rules.versus != Versus::none;
        legend.push_back(
            {ui::mode_icons[mode], mode_name(mode, text),
             differs_in_a_match ? text["mode_line.scraps_among_rivals"] : mode_line(mode, text)});
    }
    return legend;
}

/// Names the level and explains the modes. It has no title for a plain round.
ui::Card start_card(const Setup& setup, const ui::Catalogue& text) {
    const Rules& rules = setup.rules;
    const bool endless =
        setup.seats == 1 && levels::campaign_maze(setup) && setup.challenge.empty();
    ui::Card card{
        .title = setup.seats > 1 ? describe_match(rules, text) : level_title(setup, text),
        .detail = dotted({rules.target > 0 ? text.format("card.target", rules.target) : "",
                          endless ? text["describe.endless"] : ""}),
        .legend = legend_of(rules, text)};
    if (card.title.empty() && rules.modes.any()) {
        card.title = card.legend.size() == 1 ? card.legend.front().name : text["modes.title"];
    }
    return card;
}

std::string_view ending_key(const State& state) {
    if (state.phase == Phase::won) {
        return "card.won";
    }
    if (was_finished(state)) {
        return "card.finished";
    }
    return state.snakes.front().alive ? "card.time_up" : "card.over";
}

ui::Card end_card(const BoardFrame& frame, const ui::Catalogue& text) {
    const State& state = frame.moment.state;
    const Snake& snake = state.snakes.front();
    const bool won = state.phase == Phase::won;
    ui::Card card{.title = text[ending_key(state)],
                  .detail = frame.assisted ? text["describe.assisted"] : "",
                  .figures = {{text["bar.score"], std::to_string(snake.score)},
                              {text["bar.time"], describe(state.elapsed)}},
                  .stars = won ? std::max(stars_for_foods(state.foods_eaten), 1) : 0};
    if (won && state.rules.target > 0) {
        card.figures.push_back({text["bar.steps"], std::to_string(state.steps)});
    }
    return card;
}

/// Says which of the player's modes it leaves out.
RoundChoice playable(RoundChoice choice, Context& context) {
    if (const Modes dropped = drop_unplayable_modes(choice); dropped.any()) {
        context.notices.tell(
            context.text.format("notice.modes_left_out", describe(dropped, context.text)));
    }
    return choice;
}

}  // namespace

int stars_for_foods(int foods) {
    constexpr std::array foods_for_a_star{10, 25, 50};
    return static_cast<int>(
        std::ranges::count_if(foods_for_a_star, [foods](int least) { return foods >= least; }));
}

LocalSource::LocalSource(Context& shared, RoundChoice choice, const LoadedSave* saved)
    : context(shared),
      choice_(playable(std::move(choice), shared)),
      runner_(saved != nullptr ? make_runner(saved->round, saved->assisted)
                               : make_runner(fresh_round(), false)) {
    seating = is_match() ? Seating(formats::players_of(setup()), choice_.pads) : Seating::alone(0);
}

Round LocalSource::fresh_round() const {
    Setup next = choice_.setup;
    if (const auto challenge = levels::Challenge::parse(next.challenge);
        challenge.day() && !challenge.is_late() && !choice_.keeps_its_day) {
        next = levels::daily_setup(context.today());
    } else if (!choice_.fixed_seed) {
        next.seed = context.fresh_seed();
    }
    return Round(levels::renewed(std::move(next), context.today()));
}

match::RoundRunner LocalSource::make_runner(Round round, bool assisted) {
    return {std::move(round),
            [this](const auto& /*runner*/, const EventList& events) { on_step(events); }, assisted};
}

void LocalSource::begin(Round round, bool assisted) {
    runner_ = make_runner(std::move(round), assisted);
    countdown_end_.reset();
    flashback.reset();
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
    runner_.set_boost(held.boost);
    runner_.set_assists(assists());
    runner_.update(context.now, context.last_frame_took);
    for (const auto& part : parts) {
        part->update(held);
    }
}

void LocalSource::on_step(const EventList& events) {
    StepFeedback step{.events = events, .by_autopilot = runner_.on_autopilot()};
    for (const auto& part : parts) {
        part->on_step(step);
    }
    const bool ended = has_ended(state().phase);
    if (ended) {
        ended_at_ = context.now;
    }
    if (!events.empty() && (ended || runner_.pace() <= fastest_heard_pace)) {
        report(std::move(step));
    }
}

match::Assists LocalSource::assists() const {
    if (is_match() || runner_.on_autopilot()) {
        return {};
    }
    return {context.settings.access.step_by_step, context.settings.access.crash_grace};
}

bool LocalSource::is_assisted() const {
    const bool has_help = assists().step_by_step || assists().crash_grace || has_autopilot_;
    return runner_.assisted() || (has_help && !has_ended(state().phase));
}

Duration LocalSource::since_end() const {
    return has_ended(state().phase) ? context.now - ended_at_ : 0ms;
}

bool LocalSource::animating() const {
    return runner_.moving() || countdown_end_ || flashback ||
           std::ranges::any_of(parts, &RoundPart::animating) ||
           (has_ended(state().phase) &&
            since_end() < std::max(ui::daze_time, result_delay(state()) + ui::card_at_rest));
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

void LocalSource::add_card(BoardFrame& frame) {
    const ui::Catalogue& text = context.text;
    const Phase phase = frame.moment.state.phase;
    if (phase == Phase::ready) {
        frame.card = start_card(setup(), text);
        frame.card.prompt = context.prompt("card.start", Action::pause);
        if (can_finish(state()) && !time_left(state())) {
            frame.card.footnote = text["card.how_to_finish"];
        }
    } else if (phase == Phase::paused) {
        add_pause_card(frame);
    } else if (has_ended(phase)) {
        frame.card = is_match() ? ui::Card{} : end_card(frame, text);
        frame.choices.push_back(
            {again_button(is_match() ? "match.rematch" : "card.again", context), [this] {
                 act(Action::restart);
                 return Stay{};
             }});
    }
}

void LocalSource::add_pause_card(BoardFrame& frame) {
    const ui::Catalogue& text = context.text;
    frame.card = {.title = text["card.paused"], .legend = legend_of(setup().rules, text)};
    if (const std::string key = context.prompt_label(Action::start_over);
        can_restart() && key != context.key_label(ui::Key::none)) {
        frame.card.footnote = text.format("card.start_over", key);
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
                     .boosting = runner_.boosting(),
                     .assisted = is_assisted()};
    if (countdown_end_) {
        frame.countdown = *countdown_end_ - context.now;
    }
    add_card(frame);
    if (is_match()) {
        frame.plates = nameplates(seating.players(), context);
    } else if (is_in_play() && assists().step_by_step && state().steps == 0) {
        frame.tag = context.text["card.step_by_step"];
    } else if (is_in_play() && state().snakes.front().gait == Gait::stopped) {
        frame.tag = context.text["card.stopped"];
    }
    for (const auto& part : parts) {
        part->add_to(frame);
    }
    return frame;
}

}  // namespace snake::screens
