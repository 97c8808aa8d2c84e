#include "ui/board/warps_view.hpp"

#include <gmock/gmock.h>

namespace snake::ui {
namespace {

using testing::ElementsAre;

std::vector<WarpEnd> ends_for(const std::vector<Warp>& warps) {
    Grid grid({12, 12}, Edges::walls);
    grid.set_warps(warps);
    return warp_ends(grid);
}

TEST(WarpEnds, EndsThatBelongTogetherShareAMark) {
    EXPECT_THAT(ends_for({{{1, 1}, Cell{9, 9}},
                          {{9, 9}, Cell{1, 1}},
                          {{3, 3}, Cell{7, 2}},
                          {{5, 5}, std::nullopt}}),
                ElementsAre(WarpEnd{{7, 2, 1, 1}, WarpEndKind::exit, 1},
                            WarpEnd{{1, 1, 1, 1}, WarpEndKind::two_way, 0},
                            WarpEnd{{3, 3, 1, 1}, WarpEndKind::entry, 1},
                            WarpEnd{{5, 5, 1, 1}, WarpEndKind::random},
                            WarpEnd{{9, 9, 1, 1}, WarpEndKind::two_way, 0}));
}

TEST(WarpEnds, PairsDifferInEmblemOrColourAndTheFirstInBoth) {
    for (int one = 0; one < 56; ++one) {
        for (int other = 0; other < one; ++other) {
            const int differences =
                static_cast<int>(PairStyle::of(one).emblem != PairStyle::of(other).emblem) +
                static_cast<int>(PairStyle::of(one).color != PairStyle::of(other).color);
            EXPECT_GE(differences, one < 7 ? 2 : 1) << one << ", " << other;
        }
    }
}

TEST(WarpEnds, FourEntriesThatLeadToOnePlaceAreOneEnd) {
    std::vector<Warp> warps;
    for (const auto [x, y] : {Cell{0, 0}, Cell{1, 0}, Cell{0, 1}, Cell{1, 1}}) {
        warps.push_back({{x, y}, Cell{x + 8, y + 5}});
        warps.push_back({{x + 8, y + 5}, Cell{x, y}});
        warps.push_back({{x + 4, y}, Cell{4, 9}});
    }
    EXPECT_THAT(ends_for(warps), ElementsAre(WarpEnd{{4, 9, 1, 1}, WarpEndKind::exit, 1},
                                             WarpEnd{{0, 0, 2, 2}, WarpEndKind::two_way, 0},
                                             WarpEnd{{4, 0, 2, 2}, WarpEndKind::entry, 1},
                                             WarpEnd{{8, 5, 2, 2}, WarpEndKind::two_way, 0}));
}

}  // namespace
}  // namespace snake::ui
