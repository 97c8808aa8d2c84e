#pragma once

#include <string>
#include <vector>

#include "match/time.hpp"
#include "snake/events.hpp"
#include "ui/board/board_layout.hpp"
#include "ui/canvas.hpp"

namespace snake::ui {

/// The crumbs and the points that rise from what a snake takes.
class Bursts {
public:
    /// Starts one for each thing taken in the step that led to `state`.
    /// A `remark` shows beside the points.
    void add(const EventList& events, const State& state, Time now, const std::string& remark = {});

    bool active(Time now) const;
    void draw(Canvas& canvas, const BoardLayout& layout, Time now) const;

private:
    struct Burst {
        Event taken;
        Modes modes;
        Time start;
        std::string remark;
    };

    std::vector<Burst> bursts_;
};

}  // namespace snake::ui
