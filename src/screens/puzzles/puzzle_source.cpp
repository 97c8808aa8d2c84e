#include "screens/puzzles/puzzle_source.hpp"

#include <utility>

#include <fmt/format.h>

#include "levels/challenges.hpp"
#include "screens/describe.hpp"
#include "screens/puzzles/puzzle_marks.hpp"
#include "screens/puzzles/puzzle_words.hpp"
#include "snake/queries.hpp"
#include "ui/easing.hpp"

namespace snake::screens {
namespace {

constexpr std::chrono::milliseconds move_glide{90};
constexpr std::chrono::milliseconds bump_time{220};
constexpr std::chrono::milliseconds held_move_interval{140};

}  // namespace

PuzzleSource::PuzzleSource(Context& context, RoundChoice choice, const LoadedSave* saved)
    : context_(context),
      choice_(std::move(choice)),
      round_(saved != nullptr ? saved->round.recording() : Recording(choice_.setup)),
      start_(initial_state(choice_.setup)),
      is_attended_(saved == nullptr) {
    seating = Seating::alone(0);
}

std::optional<int> PuzzleSource::number() const {
    return levels::Challenge::parse(choice_.setup.challenge).puzzle();
}

void PuzzleSource::update(HeldActions /*held*/) {
    controls_.update();
    hint_.update();
}

void PuzzleSource::interrupt() {
    controls_.let_go();
    is_attended_ = false;
}

std::optional<Next> PuzzleSource::intercept(const ui::Input& input) {
    if (controls_.take(input)) {
        return Stay{};
    }
    if (const auto* pressed = std::get_if<ui::Click>(&input)) {
        return click(pressed->at);
    }
    repeat_move(input);
    return std::nullopt;
}

/// A click on the board that is not next to the head does nothing.
std::optional<Next> PuzzleSource::click(gfx::Point at) {
    if (is_solved() || !board_ || !board_->rect.contains(at)) {
        return std::nullopt;
    }
    if (const auto way = way_to_click(state(), at, *board_); way && steer(0, *way)) {
        context_.host.play(ui::Sound::turn);
    }
    return Stay{};
}

/// A held key goes on at a gentle pace, and stops at what is solid with no bump.
void PuzzleSource::repeat_move(const ui::Input& input) {
    const formats::Settings& settings = context_.settings;
    std::optional<ui::Action> action;
    if (const auto* key = std::get_if<ui::KeyPress>(&input); key != nullptr && key->repeat) {
        action = ui::action_of(settings.keys, *key);
    } else if (const auto* pad = std::get_if<ui::PadPress>(&input); pad != nullptr && pad->repeat) {
        action = ui::action_of(settings.pad.buttons, pad->button, Phase::playing);
    }
    const auto way = action ? ui::direction_of(*action) : std::nullopt;
    if (way && !settings.access.two_button_steering && round_.can_move(*way) &&
        context_.now - gesture_.began >= held_move_interval && steer(0, *way)) {
        context_.host.play(ui::Sound::turn);
    }
}

bool PuzzleSource::steer(int /*seat*/, Direction direction) {
    controls_.let_go();
    State before = state();
    if (auto events = round_.move(direction)) {
        note_change(Gesture::Kind::forth, std::move(before), std::move(*events));
        return true;
    }
    if (!has_ended(state().phase)) {
        bump(direction);
    }
    return false;
}

/// The snake starts back along its last move, and returns. Nothing else on the board does.
void PuzzleSource::bump(Direction way) {
    gesture_ = {Gesture::Kind::bump, context_.now, way};
    other_end_ = state();
    if (round_.can_undo()) {
        other_end_.snakes = replay(round_.recording().first(state().steps - 1)).snakes;
        --other_end_.steps;
    }
    report({.events = {
                {.kind = EventKind::bumped, .seat = 0, .cell = state().snakes.front().head()}}});
}

void PuzzleSource::act(ui::Action action) {
    if (action == ui::Action::restart && is_solved()) {
        restart();
    }
}

bool PuzzleSource::obey(PuzzleCommand command) {
    switch (command) {
        case PuzzleCommand::undo: return undo();
        case PuzzleCommand::redo: return redo();
        case PuzzleCommand::restart: return restart();
        case PuzzleCommand::hint: break;
    }
    if (!is_solved()) {
        hint_.ask();
    }
    return !is_solved();
}

bool PuzzleSource::undo() {
    State before = state();
    if (!round_.undo()) {
        return false;
    }
    const auto kind = has_ended(before.phase) ? Gesture::Kind::none : Gesture::Kind::back;
    note_change(kind, std::move(before));
    context_.host.play(ui::Sound::menu_move);
    return true;
}

bool PuzzleSource::redo() {
    const auto kind = round_.is_just_restarted() ? Gesture::Kind::none : Gesture::Kind::forth;
    State before = state();
    auto events = round_.redo();
    if (!events) {
        return false;
    }
    note_change(kind, std::move(before), std::move(*events));
    context_.host.play(ui::Sound::turn);
    return true;
}

bool PuzzleSource::restart() {
    if (!round_.can_undo()) {
        return false;
    }
    before_restarting();
    round_.restart();
    note_change(Gesture::Kind::none, state());
    context_.host.play(ui::Sound::whoosh);
    return true;
}

void PuzzleSource::note_change(Gesture::Kind kind, State before, EventList events) {
    gesture_ = {kind, context_.now};
    other_end_ = std::move(before);
    is_attended_ = true;
    hint_.note_change();
    on_change();
    if (!events.empty()) {
        report({.events = std::move(events)});
    }
}

float PuzzleSource::gesture_done() const {
    if (gesture_.kind == Gesture::Kind::none) {
        return 1;
    }
    return ui::ramp(context_.now - gesture_.began, {},
                    gesture_.kind == Gesture::Kind::bump ? bump_time : move_glide);
}

Duration PuzzleSource::since_end() const {
    return has_ended(state().phase) ? context_.now - gesture_.began : Duration::zero();
}

bool PuzzleSource::animating() const {
    return gesture_done() < 1 || controls_.is_repeating() ||
           is_ending_in_motion(state(), since_end());
}

ui::Moment PuzzleSource::moment() const {
    constexpr float recoil = 0.14F;
    const float done = gesture_done();
    if (done >= 1) {
        return {state(), state(), 1, since_end()};
    }
    if (gesture_.kind == Gesture::Kind::back) {
        return {state(), other_end_, 1 - ui::ease_out(done)};
    }
    if (gesture_.kind == Gesture::Kind::forth) {
        return {other_end_, state(), ui::ease_out(done), since_end()};
    }
    if (context_.settings.access.reduced_motion) {
        return {state(), state()};
    }
    return {other_end_, state(), 1 - recoil * ui::there_and_back(done), {}, {gesture_.way}};
}

PuzzleCaption PuzzleSource::caption() const {
    const ui::Catalogue& text = context_.text;
    const std::string undo_key = controls_.label_of(PuzzleCommand::undo);
    PuzzleCaption said;
    if (const auto& advice = hint_.advice()) {
        said = advice_caption(*advice, undo_key, text);
    } else if (round_.is_stuck() || has_lost_a_crate(state())) {
        said = {.words = text.format(round_.is_stuck() ? "puzzles.stuck" : "puzzles.lost_crate",
                                     undo_key),
                .icon = "icons/warning",
                .urges_undo = true};
    } else if (round_.is_just_restarted()) {
        said.words = text.format("puzzles.restarted", controls_.label_of(PuzzleCommand::redo));
    } else if (const auto built_in = number()) {
        said.words = text[fmt::format("puzzle_lesson.{}", *built_in)];
    } else {
        const std::string& author = choice_.author;
        said.words = dotted(
            {goal_sentence(start_, text), author.empty() ? "" : text.format("levels.by", author)});
    }
    said.title = level_title(choice_.setup, text);
    if (said.title.empty()) {
        said.title = text["levels.puzzle"];
    }
    return said;
}

BoardFrame PuzzleSource::frame() {
    BoardFrame shown{.moment = moment(),
                     .controls = &controls_.bar(),
                     .scenery = levels::scenery_of(choice_.setup),
                     .par = choice_.par,
                     .shows_cards = is_solved()};
    if (is_solved()) {
        shown.card = solved_card(state().steps, choice_.par, context_.text);
        shown.choices.push_back({again_button("card.again", context_), [this] {
                                     restart();
                                     return Stay{};
                                 }});
    }
    return shown;
}

void PuzzleSource::draw_marks(ui::Canvas& canvas, const ui::BoardLayout& board) {
    board_ = board;
    if (const auto& advice = hint_.advice(); advice && advice->kind == Advice::Kind::move) {
        draw_hinted_move(canvas, state(), advice->way, board);
    }
    if (gesture_.kind == Gesture::Kind::bump && gesture_done() < 1) {
        draw_refused_move(canvas, state(), gesture_.way, gesture_done(), board);
    }
}

}  // namespace snake::screens
