#include <array>

#include "career/squares.hpp"

namespace snake::career {
namespace {

// Bronze, silver and gold on each size of board, as tests/benchmarks/medal_table prints them.
// clang-format off
constexpr auto limit_table = std::to_array({
//    small          medium         large
     16, 30, 65,    25, 45, 90,    35, 55,100,  // plain
     14, 25, 60,    25, 40, 80,    25, 50,110,  // bonus
     16, 30, 65,    25, 45, 90,    35, 55,100,  // powerups
     16, 20, 35,    25, 40, 65,    35, 60,105,  // portals
     10, 14, 25,    18, 30, 55,    20, 40, 90,  // bricks
     14, 25, 55,    20, 40, 80,    30, 55,105,  // poison
     14, 25, 50,    20, 35, 65,    25, 45, 90,  // runaway
     16, 30, 65,    25, 50,120,    35, 70,140,  // flip
     14, 25, 60,    18, 30, 65,    25, 40, 80,  // fog
     16, 30, 65,    25, 45, 90,    35, 60,110,  // zen
     16, 25, 40,    16, 20, 35,    12, 16, 25,  // sprint
     12, 18, 30,    20, 40, 80,    25, 45, 95,  // mirror
     12, 20, 50,    20, 35, 65,    20, 40, 90,  // keys
     10, 16, 30,    10, 20, 60,    12, 30, 75,  // crates
     12, 18, 30,    18, 30, 65,    20, 40, 90,  // shields
     12, 25, 55,    18, 35, 75,    20, 40,100,  // arrows
     12, 20, 35,    16, 30, 70,    20, 40, 95,  // mines
     10, 14, 20,    18, 25, 45,    20, 35, 65,  // statues
     14, 20, 30,    25, 35, 60,    35, 55,100,  // holes
     16, 25, 50,    25, 50,100,    35, 70,155,  // layers
     10, 18, 35,    16, 30, 70,    18, 40, 95,  // hedges
     16, 30, 65,    25, 50,100,    35, 60,120,  // magnet
     14, 25, 50,    20, 45,105,    30, 65,150,  // gates
     16, 25, 40,    25, 45, 90,    30, 65,150,  // bridges
     16, 30, 65,    20, 40, 90,    30, 55,115,  // dice
     16, 30, 65,    25, 65,185,    30, 75,190,  // harvest
     14, 25, 45,    20, 35, 75,    25, 50,105,  // tally
     10, 14, 20,    16, 25, 50,    20, 35, 75,  // echo
     12, 20, 40,    18, 30, 65,    20, 40, 90,  // hunter
     16, 30, 65,    25, 60,160,    35, 85,225,  // scraps
});
// clang-format on

static_assert(limit_table.size() == all_squares.size() * metals.size(), "each mode needs a row");

}  // namespace

MedalLimits limits_of(Square square) {
    const std::size_t first = square.index() * metals.size();
    return {{limit_table.at(first), limit_table.at(first + 1), limit_table.at(first + 2)}};
}

}  // namespace snake::career
