#pragma once

#include <span>
#include <string>
#include <vector>

#include "match/time.hpp"
#include "snake/events.hpp"
#include "ui/board/effect.hpp"
#include "ui/snake/pose.hpp"

namespace snake::ui {

class ModeView;

/// What outlasts a step: the crumbs of what a snake takes, the points that it gains or loses, and
/// the modes' effects.
class Bursts {
public:
    /// Starts those of the step that led to `state`.
    /// A `remark` shows beside the points.
    void add(const EventList& events, const State& state, Time now, const std::string& remark = {});

    /// For the snakes to show.
    std::vector<Bite> bites(Time now) const;

    bool active(Time now) const;

    /// Points fade while one of the `faces` passes under them.
    void draw(Canvas& canvas, const BoardLayout& layout, Time now,
              std::span<const gfx::Vec> faces = {}) const;

private:
    struct Burst {
        Event taken;
        Direction heading;  ///< Of the snake that took it.
        Modes modes;
        Time start;
        std::string remark;
    };

    struct RunningEffect {
        const ModeView* view;
        Effect effect;
        Time start;
        Time end;
    };

    std::vector<Burst> bursts_;
    std::vector<RunningEffect> effects_;
};

}  // namespace snake::ui
