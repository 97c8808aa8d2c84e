#pragma once

#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "screens/board/board_frame.hpp"
#include "screens/board/seating.hpp"
#include "snake/events.hpp"

namespace snake::screens {

/// What the player should see and hear of a step.
struct StepFeedback {
    EventList events;
    bool passes_best = false;
    std::string remark;         ///< Shows beside the points.
    bool begins_round = false;  ///< No step: another round has begun, so the effects end.
    bool by_autopilot = false;
    bool takes_split = false;
};

/// The actions that last for as long as their key is down.
struct HeldActions {
    bool boost = false;
    bool rewind = false;
};

/// Where a board screen's round comes from: this machine, a server or a recording.
/// It takes the players' commands and says what to show.
class StepSource {
public:
    virtual ~StepSource() = default;

    /// Takes the steps that are due.
    virtual void update(HeldActions held) = 0;
    std::vector<StepFeedback> take_feedback() { return std::exchange(feedback_, {}); }

    virtual const State& state() const = 0;
    virtual BoardFrame frame() = 0;

    /// Marks of its own, over the board and under the cards.
    virtual void draw_marks(ui::Canvas& /*canvas*/, const ui::BoardLayout& /*board*/) {}

    /// Whether people are playing against its clock now.
    virtual bool is_in_play() const { return false; }
    virtual bool wants_music() const { return is_in_play(); }

    /// Whether its frames have choices, as they do once the round has ended.
    virtual bool has_choices() const { return false; }

    /// Whether time alone will change the picture.
    virtual bool animating() const = 0;

    /// For controls of its own, which come before the board's. Nothing leaves the input to those.
    virtual std::optional<Next> intercept(const ui::Input& /*input*/) { return std::nullopt; }

    /// Esc, a right click or the menu button; the last two say where.
    virtual Next menu(std::optional<gfx::Point> /*corner*/) { return Back{}; }

    /// Enter in play, or a pad's B. Nothing unless the round leads somewhere.
    virtual std::optional<Next> go_on() { return std::nullopt; }

    /// Returns whether a turn was queued.
    virtual bool steer(int /*seat*/, Direction /*direction*/) { return false; }

    /// The heading once every queued turn is made.
    virtual Direction planned_heading(int seat) const { return state().snakes[seat].heading; }

    /// Any action but steering.
    virtual void act(ui::Action /*action*/) {}

    /// Pauses if it can, because the player's attention or keys have gone elsewhere.
    virtual void interrupt() {}

    Seating seating;

protected:
    void report(StepFeedback step) { feedback_.push_back(std::move(step)); }

private:
    std::vector<StepFeedback> feedback_;
};

std::unique_ptr<Screen> board_screen(Context& context, std::unique_ptr<StepSource> source);

}  // namespace snake::screens
