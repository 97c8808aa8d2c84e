#pragma once

#include <string>
#include <vector>

#include "match/time.hpp"
#include "ui/board_layout.hpp"
#include "ui/canvas.hpp"

namespace snake::ui {

/// The crumbs and the "+10" that rise from eaten food.
class Bursts {
public:
    /// Starts one for each food that a step took away. A `remark` shows beside the points.
    void add(const State& before, const State& after, Time now, const std::string& remark = {});

    bool active(Time now) const;
    void draw(Canvas& canvas, const BoardLayout& layout, Time now) const;

private:
    struct Burst {
        Food food;
        Time start;
        std::string remark;
    };

    std::vector<Burst> bursts_;
};

}  // namespace snake::ui
