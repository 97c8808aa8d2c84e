#include "bots/rival/territory.hpp"

#include "bots/rival/room.hpp"

namespace snake::bots::rival {
namespace {

constexpr Marks self_mark = 1;
constexpr Marks foe_mark = 2;
constexpr Marks bystander_mark = 4;
constexpr std::size_t sets_of_marks = 8;

/// The flood stops once it has this many cells. What lies further off is nobody's yet.
constexpr int horizon_cells = 300;

/// Grows from nothing, for a snake with room for itself and to spare, to near certain death.
int peril(const Room& room, int length) {
    constexpr int spare_cells = 4;
    constexpr int cost_of_a_wait = 500;
    constexpr int cost_of_a_trap = 5000;
    const int wanted = length + spare_cells;
    const int lack = std::max(wanted - room.cells(), 0);
    return lack * (room.has_way_out() ? cost_of_a_wait : cost_of_a_trap) / wanted;
}

/// Once the closing walls are in prospect, the middle of the board is worth most.
int worth_of_land(const Chart& chart, Spot spot) {
    constexpr int foresight = 400;
    return chart[spot].shuts < foresight ? 1 + chart.ring(spot) / 2 : 1;
}

}  // namespace

int judge_territory(const Chart& chart, Flood& flood, const Position& position,
                    std::span<const Spot> bystanders) {
    std::array<Source, max_seats> heads{
        {{position.self.head, self_mark}, {position.foe.head, foe_mark}}};
    std::size_t count = 2;
    for (const Spot head : bystanders) {
        heads[count++] = {head, bystander_mark};
    }

    // By marks, so a cell that two reach at once is in neither's room.
    std::array<Room, sets_of_marks> rooms;
    std::array<int, sets_of_marks> land{};
    const auto arrive = [&](const Arrival& arrival) {
        rooms[arrival.marks].add(chart[arrival.spot], arrival.step);
        land[arrival.marks] += worth_of_land(chart, arrival.spot);
        return true;
    };
    const auto held_up = [&rooms](Marks marks, int wait) { rooms[marks].note_door(wait); };
    flood.start(chart, std::span(heads).first(count), position.step);
    bool goes_on = true;
    while (goes_on && flood.cells_reached() < horizon_cells) {
        goes_on = flood.advance(chart, arrive, held_up);
    }

    const auto standing = [&](Marks marks, const Fighter& fighter) {
        const bool unbounded =
            (goes_on && rooms[marks].last_step() == flood.step()) || chart[fighter.head].gamble;
        return land[marks] - (unbounded ? 0 : peril(rooms[marks], fighter.length));
    };
    return standing(self_mark, position.self) - standing(foe_mark, position.foe);
}

}  // namespace snake::bots::rival
