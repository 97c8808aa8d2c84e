// Works out the medals' limits from the computer snakes' rounds, as docs/tuning.md describes.
// It prints the rows of src/career/square_limits.cpp, and each round's count on standard error.

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "bots/bot_seats.hpp"
#include "career/squares.hpp"

namespace snake::career {
namespace {

constexpr int seeds = 100;

int foods_in_round(Square square, const std::string& bot, int seed) {
    const Setup setup{
        .rules = rules_of(square), .seed = static_cast<std::uint64_t>(seed), .players = {bot}};
    State state = initial_state(setup);
    state.phase = Phase::playing;
    bots::BotSeats seats(setup);
    MedalCount count;
    // A snake may follow its tail for ever, or lose segments as fast as it eats.
    const int patience = 2 * setup.rules.board.area();
    std::int64_t gained_at = 0;
    while (!has_ended(state.phase) && !count.has_ended() && state.steps < gained_at + patience) {
        const int before = count.foods();
        step(state, seats.turns(state));
        count.note(state);
        gained_at = count.foods() > before ? state.steps : gained_at;
    }
    return count.foods();
}

std::string_view name_of(Square square) {
    return square.mode ? formats::mode_names[*square.mode] : "plain";
}

/// From the least to the most.
std::vector<int> results_of(Square square, const std::string& bot) {
    std::vector<int> results(seeds);
    std::ranges::generate(results,
                          [&, seed = 0]() mutable { return foods_in_round(square, bot, ++seed); });
    std::ranges::sort(results);
    fmt::print(stderr, "{} {} {} {}\n", name_of(square), size_names.at(square.size), bot,
               fmt::join(results, " "));
    return results;
}

int rounded_down(int foods) {
    return foods - foods % (foods < 20 ? 2 : 5);
}

/// The computer snakes find no rule confusing, so no bronze asks for more than plain play's.
MedalLimits measured_limits(Square square, int most_for_bronze) {
    const int casual = results_of(square, "easy")[seeds / 4];
    const int keen = results_of(square, "normal")[seeds / 2];
    const int gold = rounded_down(std::min(keen, foods_to_fill(rules_of(square)) * 4 / 5));
    const int bronze = rounded_down(std::min({casual, gold / 2, most_for_bronze}));
    return {{bronze, rounded_down(static_cast<int>(std::sqrt(bronze * gold))), gold}};
}

using Row = std::array<MedalLimits, board_sizes.size()>;

void print_row(std::optional<Mode> mode, const Row& row) {
    fmt::print("   ");
    for (const MedalLimits& limits : row) {
        fmt::print(" {:3},  ", fmt::join(limits.least, ","));
    }
    fmt::print("// {}\n", name_of({mode}));
}

void print_table() {
    Row plain;
    for (std::size_t size = 0; size < plain.size(); ++size) {
        plain[size] = measured_limits({.size = size}, max_food);
    }
    print_row({}, plain);
    for (const Mode mode : all_modes) {
        Row row = plain;
        // They take every trim. A player who leaves the pick-ups alone has plain play.
        for (std::size_t size = 0; size < row.size() && mode != Mode::powerups; ++size) {
            row[size] = measured_limits({mode, size}, plain[size].of(Medal::bronze));
        }
        print_row(mode, row);
    }
}

}  // namespace
}  // namespace snake::career

int main() {
    snake::career::print_table();
}
