#pragma once

#include <string>
#include <variant>
#include <vector>

#include "match/time.hpp"
#include "snake/events.hpp"
#include "ui/board/board_layout.hpp"
#include "ui/canvas.hpp"

namespace snake::ui {

/// What a snake took in one step.
struct Catch {
    Cell cell;
    std::variant<Fruit, ItemKind> what;
    int points = 0;  ///< Below 0 for poison.

    bool operator==(const Catch&) const = default;
};

std::vector<Catch> catches_between(const State& before, const State& after);

/// The crumbs and the points that rise from what a snake takes.
class Bursts {
public:
    /// Starts one for each catch of a step. A `remark` shows beside the points.
    void add(const State& before, const State& after, Time now, const std::string& remark = {});

    /// Starts one for each thing taken in the step that led to `state`.
    void add(const EventList& events, const State& state, Time now, const std::string& remark = {});

    bool active(Time now) const;
    void draw(Canvas& canvas, const BoardLayout& layout, Time now) const;

private:
    struct Burst {
        Catch taken;
        Time start;
        std::string remark;
    };

    std::vector<Burst> bursts_;
};

}  // namespace snake::ui
