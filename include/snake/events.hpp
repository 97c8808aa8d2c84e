#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <variant>
#include <vector>

#include "snake/state.hpp"

namespace snake {

enum class EventKind : std::uint8_t {
    ate,         ///< `what` is the fruit.
    took_item,   ///< `what` is the item's kind.
    took_piece,  ///< `what` is the piece's kind.
    bumped,      ///< Came to a stop.
    died,
    returned,  ///< Came back into a race.
    placed,    ///< A mode put a piece on the board; `what` is its kind.
    won_bout,
    round_won,
    round_over,  ///< It ended with no winner.
    // For the next five, `what` is the piece's kind.
    pushed,   ///< `cell` is where the piece was.
    passed,   ///< An arrow, a gate or a bridge sent a head on; `cell` is the piece's.
    changed,  ///< A lock, door or exit opened, a crate became food, a fuse was lit, a cut mended.
    removed,  ///< A stone crumbled, a mine blew up, a crate hopped away, or a badge was eaten.
    cut,      ///< A snake lost its tail at `cell`, to the hunter or as scraps.
    // These have no `what`.
    crossed,  ///< A head went through a hole in a body.
    echoed,   ///< A snake's echo came out, at `cell`.
};

/// Whether a head took something off the board.
constexpr bool takes_something(EventKind kind) {
    return kind == EventKind::ate || kind == EventKind::took_item || kind == EventKind::took_piece;
}

/// One thing that happened in a step.
struct Event {
    EventKind kind = EventKind::ate;
    std::optional<int> seat;  ///< To whom, if it happened to a snake.
    Cell cell;                ///< Of the thing taken or placed, or else of the seat's head.
    std::variant<std::monostate, Fruit, ItemKind, PieceKind> what;
    int points = 0;  ///< What taking it brought, once every mode has had its say.

    bool is(ItemKind item) const { return what == decltype(what)(item); }
    bool is(PieceKind piece) const { return what == decltype(what)(piece); }

    bool operator==(const Event&) const = default;
};

/// In the order in which they happened.
using EventList = std::vector<Event>;

inline bool happened(const EventList& events, EventKind kind) {
    return std::ranges::count(events, kind, &Event::kind) > 0;
}

inline bool happened(const EventList& events, EventKind kind, int seat) {
    return std::ranges::any_of(
        events, [=](const Event& event) { return event.kind == kind && event.seat == seat; });
}

}  // namespace snake
