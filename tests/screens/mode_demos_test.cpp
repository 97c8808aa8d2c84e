#include <algorithm>

#include <gtest/gtest.h>

#include "formats/names.hpp"
#include "screens/modes/blends.hpp"
#include "screens/modes/demo.hpp"
#include "snake/queries.hpp"
#include "snake/step.hpp"

namespace snake::screens {
namespace {

using namespace std::chrono_literals;

template <typename What>
bool reports(const Demo& demo, EventKind kind, What what) {
    return std::any_of(demo.frames.begin() + 1, demo.frames.end(), [&](const DemoFrame& frame) {
        return std::ranges::any_of(
            frame.events, [&](const Event& event) { return event.kind == kind && event.is(what); });
    });
}

const State& still_of(const Demo& demo) {
    return demo.frames.at(demo.still).state;
}

bool lies_in_the_still(const Demo& demo, PieceKind kind) {
    return std::ranges::count(still_of(demo).pieces, kind, &Piece::kind) > 0;
}

bool has_gait(const Demo& demo, Gait gait) {
    return std::ranges::any_of(demo.frames, [gait](const DemoFrame& frame) {
        return frame.state.snakes.front().gait == gait;
    });
}

/// Says in its own terms, not the script's, what a watcher must see.
bool shows_the_point(const Demo& demo, Mode mode) {
    using namespace piece_kinds;
    using enum EventKind;
    const State& first = demo.frames.front().state;
    const State& still = still_of(demo);
    const State& last = demo.frames.back().state;
    const bool eats = last.foods_eaten > first.foods_eaten;
    const auto meets = [&](PieceKind kind, EventKind event) {
        return lies_in_the_still(demo, kind) && reports(demo, event, kind);
    };
    const auto takes = [&](ItemKind kind) {
        return std::ranges::count(still.items, kind, &Item::kind) > 0 &&
               reports(demo, took_item, kind);
    };
    switch (mode) {
        case Mode::bonus: return takes(ItemKind::bonus);
        case Mode::powerups: return takes(ItemKind::trim);
        case Mode::poison: return takes(ItemKind::poison);
        case Mode::portals: {
            const std::deque<Segment>& body = still.snakes.front().body;
            return std::ranges::adjacent_find(body, [&](const Segment& one, const Segment& next) {
                       return distance(still.grid, one.cell, next.cell) > 1;
                   }) != body.end();
        }
        case Mode::runaway:
        case Mode::magnet:
            return eats && std::ranges::any_of(still.food, [](const Food& food) {
                       return food.running.has_value();
                   });
        case Mode::flip: return has_gait(demo, Gait::flipped);
        case Mode::zen: return has_gait(demo, Gait::stopped) && last.snakes.front().alive;
        case Mode::fog:
            return eats && still.grid.size().width > 2 * sight_radius(still).value() + 1;
        case Mode::sprint: return time_left(still) > 0s && last.phase == Phase::over;
        case Mode::mirror: return eats;
        case Mode::holes: return !still.crossings.empty();
        case Mode::echo: return !still.echoes.front().body.empty();
        case Mode::harvest: return first.food.size() == 1 && still.food.size() >= 20;
        case Mode::keys: return meets(key, took_piece) && lies_in_the_still(demo, lock) && eats;
        case Mode::crates: return meets(crate, pushed) && meets(crate, changed) && eats;
        case Mode::shields: return lies_in_the_still(demo, shield) && eats;
        case Mode::tally: return lies_in_the_still(demo, number) && eats;
        case Mode::layers: return lies_in_the_still(demo, faint_food) && !still.crossings.empty();
        case Mode::statues: return lies_in_the_still(demo, stone) && eats;
        case Mode::hedges: return lies_in_the_still(demo, hedge);
        case Mode::bricks: return meets(brick, placed);
        case Mode::arrows: return meets(arrow, passed);
        case Mode::gates: return meets(gate, passed);
        case Mode::bridges: return meets(bridge, passed);
        case Mode::mines: return meets(mine, changed) && meets(mine, removed);
        case Mode::dice: return meets(die, removed);
        case Mode::hunter: return meets(hunter, cut);
        case Mode::scraps: return meets(scrap, cut);
    }
    return false;
}

class ModeDemo : public testing::TestWithParam<Mode> {
protected:
    Demo demo = record_demo({GetParam()});
};

TEST_P(ModeDemo, ShowsThePointOfItsModeInAFewSeconds) {
    EXPECT_TRUE(shows_the_point(demo, GetParam()));
    const Duration length = demo.frames.back().state.elapsed - demo.frames.front().state.elapsed;
    EXPECT_GT(length, 2s);
    EXPECT_LT(length, 4500ms);
    EXPECT_TRUE(demo.frames.back().state.snakes.front().alive);
}

TEST_P(ModeDemo, IsPlayedByTheRealRules) {
    for (std::size_t index = 1; index < demo.frames.size(); ++index) {
        const auto leads_there = [&](Direction way) {
            State state = demo.frames[index - 1].state;
            take_step(state, {{way}});
            return state == demo.frames[index].state;
        };
        EXPECT_TRUE(std::ranges::any_of(directions, leads_there)) << index;
    }
}

INSTANTIATE_TEST_SUITE_P(All, ModeDemo, testing::ValuesIn(all_modes), [](const auto& mode) {
    return std::string(formats::mode_names[mode.param]);
});

TEST(BlendDemo, ThereIsOneOfNoModeOfEachSurpriseAndOfAllThatBlend) {
    Modes all;
    for (const Mode mode : all_modes) {
        all.set(mode, !clash_with(all, mode));
    }
    std::vector blends{Modes{}, all};
    blends.insert(blends.end(), good_blends().begin(), good_blends().end());
    for (const Modes blend : blends) {
        const Demo demo = record_demo(blend);
        EXPECT_GT(demo.frames.size(), 1U);
        EXPECT_EQ(still_of(demo).rules.modes, blend);
    }
}

}  // namespace
}  // namespace snake::screens
