#include <gmock/gmock.h>

#include "ui/board/warps_view.hpp"

namespace snake::ui {
namespace {

using testing::ElementsAre;

std::vector<Gate> gates_for(const std::vector<Warp>& warps) {
    Grid grid({12, 12}, Edges::walls);
    grid.set_warps(warps);
    return gates_of(grid);
}

TEST(Gates, EndsThatBelongTogetherShareAMark) {
    EXPECT_THAT(
        gates_for({{{1, 1}, Cell{9, 9}},
                   {{9, 9}, Cell{1, 1}},
                   {{3, 3}, Cell{7, 2}},
                   {{5, 5}, std::nullopt}}),
        ElementsAre(Gate{{7, 2, 1, 1}, GateKind::exit, 1}, Gate{{1, 1, 1, 1}, GateKind::two_way, 0},
                    Gate{{3, 3, 1, 1}, GateKind::entry, 1}, Gate{{5, 5, 1, 1}, GateKind::random},
                    Gate{{9, 9, 1, 1}, GateKind::two_way, 0}));
}

TEST(Gates, FourEntriesThatLeadToOnePlaceAreOneGate) {
    std::vector<Warp> warps;
    for (const auto [x, y] : {Cell{0, 0}, Cell{1, 0}, Cell{0, 1}, Cell{1, 1}}) {
        warps.push_back({{x, y}, Cell{x + 8, y + 5}});
        warps.push_back({{x + 8, y + 5}, Cell{x, y}});
        warps.push_back({{x + 4, y}, Cell{4, 9}});
    }
    EXPECT_THAT(gates_for(warps), ElementsAre(Gate{{4, 9, 1, 1}, GateKind::exit, 1},
                                              Gate{{0, 0, 2, 2}, GateKind::two_way, 0},
                                              Gate{{4, 0, 2, 2}, GateKind::entry, 1},
                                              Gate{{8, 5, 2, 2}, GateKind::two_way, 0}));
}

}  // namespace
}  // namespace snake::ui
