#pragma once

#include <string>
#include <vector>

#include <fmt/format.h>
#include <gtest/gtest.h>

#include "editor/drawing_tools.hpp"
#include "formats/placed_text.hpp"

namespace snake::editor {

struct Tools : testing::Test {
    void drag(Tool tool, Cell from, Cell to) {
        tools.choose(tool);
        tools.move_to(from);
        tools.press();
        tools.move_to(to);
        tools.release();
    }

    void tap(Tool tool, Cell cell) { drag(tool, cell, cell); }
    std::vector<Cell> walls() const { return tools.level().to_level().setup.walls; }
    const Rules& rules() const { return tools.level().rules(); }

    /// Each as its `piece` line would have it.
    std::vector<std::string> placed() const {
        std::vector<std::string> lines;
        for (const Placed& thing : tools.level().placed()) {
            lines.push_back(
                fmt::format("{},{} {}", thing.cell.x, thing.cell.y, formats::write_placed(thing)));
        }
        return lines;
    }

    DrawingTools tools{EditableLevel::blank("Test")};
};

}  // namespace snake::editor
