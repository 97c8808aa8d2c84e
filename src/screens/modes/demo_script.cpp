#include "screens/modes/demo_script.hpp"

#include <algorithm>
#include <bit>

#include "snake/queries.hpp"

namespace snake::screens {
namespace {

template <typename What>
bool has_event(const DemoFrame& frame, EventKind kind, What what) {
    return std::ranges::any_of(
        frame.events, [&](const Event& event) { return event.kind == kind && event.is(what); });
}

auto pieces_of_kind(const State& state, PieceKind kind) {
    return std::ranges::count(state.pieces, kind, &Piece::kind);
}

namespace cues {

template <EventKind Kind>
bool any(const State& /*before*/, const DemoFrame& after) {
    return happened(after.events, Kind);
}

template <EventKind Kind, const PieceKind& What>
bool piece(const State& /*before*/, const DemoFrame& after) {
    return has_event(after, Kind, What);
}

template <ItemKind What>
bool takes(const State& /*before*/, const DemoFrame& after) {
    return has_event(after, EventKind::took_item, What);
}

template <const PieceKind& What, int Count>
bool comes_to(const State& before, const DemoFrame& after) {
    return pieces_of_kind(before, What) < Count && pieces_of_kind(after.state, What) >= Count;
}

constexpr DemoScript::Cue eats = any<EventKind::ate>;

template <int Count>
bool eats_after(const State& before, const DemoFrame& after) {
    return before.foods_eaten >= Count && eats(before, after);
}

template <int Count>
bool serves(const State& before, const DemoFrame& after) {
    return before.food.size() == 1 && std::ssize(after.state.food) >= Count;
}

bool jumps_far(const State& before, const DemoFrame& after) {
    return eats(before, after) && distance(before.grid, before.snakes.front().head(),
                                           after.state.snakes.front().head()) > 5;
}

/// The food has only one open side.
bool eats_past_armour(const State& before, const DemoFrame& after) {
    return eats(before, after) && std::ranges::any_of(before.pieces, [](const Piece& shield) {
               return std::popcount(shield.sides) == 3;
           });
}

bool eats_number_one(const State& before, const DemoFrame& after) {
    return eats(before, after) && number_due(before) == 1;
}

bool crosses_itself(const State& before, const DemoFrame& after) {
    return before.crossings.empty() && !after.state.crossings.empty();
}

bool nears_its_echo(const State& /*before*/, const DemoFrame& after) {
    const Snake& snake = after.state.snakes.front();
    const std::deque<Segment>& echo = after.state.echoes.front().body;
    return echo.size() >= snake.body.size() &&
           distance(after.state.grid, snake.head(), echo.front().cell) <= 3;
}

/// The head is on an arrow that points another way, and obeys it.
bool is_turned(const State& before, const DemoFrame& after) {
    const Snake& snake = after.state.snakes.front();
    return has_event(after, EventKind::passed, piece_kinds::arrow) &&
           std::ranges::any_of(before.pieces, [&](const Piece& arrow) {
               return arrow.cell == snake.head() && arrow.direction != snake.body.front().entered;
           });
}

bool time_is_up(const State& /*before*/, const DemoFrame& after) {
    return time_left(after.state) == Duration::zero();
}

}  // namespace cues

DemoScript script_of_mode(Mode mode) {
    using namespace cues;
    using namespace piece_kinds;
    using enum EventKind;
    switch (mode) {
        case Mode::bonus: return {.moment = takes<ItemKind::bonus>, .length = 2};
        case Mode::powerups: return {.moment = takes<ItemKind::trim>};
        case Mode::portals: return {.moment = jumps_far, .still = 1, .length = 5};
        case Mode::magnet: return {.moment = eats, .sequel = eats, .food = 3};
        case Mode::dice: return {.moment = serves<5>, .lead = 7};
        case Mode::harvest: return {.moment = serves<20>, .lead = 5, .follow = 11, .still = 1};
        case Mode::poison: return {.moment = takes<ItemKind::poison>, .length = 6};
        case Mode::runaway: return {.moment = eats, .lead = 11, .follow = 7, .food = 2};
        case Mode::keys:
            return {.moment = piece<took_piece, key>, .sequel = eats, .lead = 6, .follow = 11};
        case Mode::crates:
            return {.moment = piece<changed, crate>,
                    .sequel = eats,
                    .lead = 11,
                    .follow = 5,
                    .length = 3};
        case Mode::shields:
            return {.moment = eats_past_armour, .lead = 11, .follow = 5, .still = -3};
        case Mode::tally:
            return {.moment = eats_number_one, .sequel = eats, .lead = 5, .follow = 13};
        case Mode::flip:
            return {.moment = eats, .sequel = eats, .follow = 10, .still = 0, .length = 5};
        case Mode::mirror: return {.moment = eats, .length = 3, .board = {12, 8}};
        case Mode::holes: return {.moment = crosses_itself, .still = 1, .linger = 1, .length = 6};
        case Mode::layers:
            return {.moment = crosses_itself,
                    .lead = 11,
                    .follow = 6,
                    .still = 0,
                    .linger = 1,
                    .length = 6};
        case Mode::echo: return {.moment = nears_its_echo, .still = 0};
        case Mode::scraps: return {.moment = comes_to<scrap, 4>, .still = 2, .length = 6};
        case Mode::bricks: return {.moment = comes_to<brick, 3>, .still = 1, .length = 2};
        case Mode::arrows: return {.moment = is_turned, .lead = 12, .follow = 5, .length = 3};
        case Mode::statues:
            return {.moment = eats,
                    .sequel = comes_to<stone, 5>,
                    .lead = 5,
                    .follow = 12,
                    .still = 8,
                    .length = 5};
        case Mode::hedges: return {.moment = comes_to<hedge, 8>, .still = 0, .length = 6};
        case Mode::gates: return {.moment = piece<passed, gate>, .still = 1, .linger = 2};
        case Mode::bridges: return {.moment = piece<passed, bridge>, .still = 1, .linger = 1};
        case Mode::fog: return {.moment = eats, .lead = 12, .still = -3, .board = {19, 12}};
        case Mode::zen: return {.moment = any<bumped>, .still = 1, .linger = 4};
        case Mode::sprint:
            return {.moment = time_is_up,
                    .lead = 18,
                    .follow = 0,
                    .still = -12,
                    .food = 3,
                    .head_start = std::chrono::seconds(56)};
        case Mode::mines:
            return {.moment = piece<changed, mine>,
                    .sequel = piece<removed, mine>,
                    .lead = 7,
                    .still = 1};
        case Mode::hunter:
            return {.moment = piece<cut, hunter>, .lead = 10, .follow = 7, .length = 6};
    }
    return {.moment = eats};
}

}  // namespace

DemoScript script_for(Modes modes) {
    DemoScript script{.moment = cues::eats_after<2>, .lead = 10, .follow = 20, .still = 2};
    if (modes.count() == 1) {
        modes.for_each([&script](Mode mode) { script = script_of_mode(mode); });
    } else if (modes.any()) {
        script.board = modes.has(Mode::fog) ? script_of_mode(Mode::fog).board : BoardSize{14, 9};
    }
    return script;
}

}  // namespace snake::screens
