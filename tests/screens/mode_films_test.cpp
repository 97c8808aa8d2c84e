#include <algorithm>

#include <gtest/gtest.h>

#include "formats/names.hpp"
#include "screens/modes/blends.hpp"
#include "screens/modes/film.hpp"
#include "snake/queries.hpp"
#include "snake/step.hpp"

namespace snake::screens {
namespace {

using namespace std::chrono_literals;

template <typename What>
bool reports(const Film& film, EventKind kind, What what) {
    return std::any_of(film.frames.begin() + 1, film.frames.end(), [&](const FilmFrame& frame) {
        return std::ranges::any_of(
            frame.events, [&](const Event& event) { return event.kind == kind && event.is(what); });
    });
}

const State& still_of(const Film& film) {
    return film.frames.at(film.still).state;
}

bool lies_in_the_still(const Film& film, PieceKind kind) {
    return std::ranges::count(still_of(film).pieces, kind, &Piece::kind) > 0;
}

bool has_gait(const Film& film, Gait gait) {
    return std::ranges::any_of(film.frames, [gait](const FilmFrame& frame) {
        return frame.state.snakes.front().gait == gait;
    });
}

/// Says in its own terms, not the script's, what a watcher must see.
bool shows_the_point(const Film& film, Mode mode) {
    using namespace piece_kinds;
    using enum EventKind;
    const State& first = film.frames.front().state;
    const State& still = still_of(film);
    const State& last = film.frames.back().state;
    const bool eats = last.foods_eaten > first.foods_eaten;
    const auto meets = [&](PieceKind kind, EventKind event) {
        return lies_in_the_still(film, kind) && reports(film, event, kind);
    };
    const auto takes = [&](ItemKind kind) {
        return std::ranges::count(still.items, kind, &Item::kind) > 0 &&
               reports(film, took_item, kind);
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
        case Mode::flip: return has_gait(film, Gait::flipped);
        case Mode::zen: return has_gait(film, Gait::stopped) && last.snakes.front().alive;
        case Mode::fog:
            return eats && still.grid.size().width > 2 * sight_radius(still).value() + 1;
        case Mode::sprint: return time_left(still) > 0s && last.phase == Phase::over;
        case Mode::mirror: return eats;
        case Mode::holes: return !still.crossings.empty();
        case Mode::echo: return !still.echoes.front().body.empty();
        case Mode::harvest: return first.food.size() == 1 && still.food.size() >= 20;
        case Mode::keys: return meets(key, took_piece) && lies_in_the_still(film, lock) && eats;
        case Mode::crates: return meets(crate, pushed) && meets(crate, changed) && eats;
        case Mode::shields: return lies_in_the_still(film, shield) && eats;
        case Mode::tally: return lies_in_the_still(film, number) && eats;
        case Mode::layers: return lies_in_the_still(film, faint_food) && !still.crossings.empty();
        case Mode::statues: return lies_in_the_still(film, stone) && eats;
        case Mode::hedges: return lies_in_the_still(film, hedge);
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

class ModeFilm : public testing::TestWithParam<Mode> {
protected:
    Film film = shoot_film({GetParam()});
};

TEST_P(ModeFilm, ShowsThePointOfItsModeInAFewSeconds) {
    EXPECT_TRUE(shows_the_point(film, GetParam()));
    const Duration length = film.frames.back().state.elapsed - film.frames.front().state.elapsed;
    EXPECT_GT(length, 2s);
    EXPECT_LT(length, 4500ms);
    EXPECT_TRUE(film.frames.back().state.snakes.front().alive);
}

TEST_P(ModeFilm, IsPlayedByTheRealRules) {
    for (std::size_t index = 1; index < film.frames.size(); ++index) {
        const auto leads_there = [&](Direction way) {
            State state = film.frames[index - 1].state;
            take_step(state, {{way}});
            return state == film.frames[index].state;
        };
        EXPECT_TRUE(std::ranges::any_of(directions, leads_there)) << index;
    }
}

INSTANTIATE_TEST_SUITE_P(All, ModeFilm, testing::ValuesIn(all_modes), [](const auto& mode) {
    return std::string(formats::mode_names[mode.param]);
});

TEST(BlendFilm, ThereIsOneOfNoModeOfEachSurpriseAndOfAllThatBlend) {
    Modes all;
    for (const Mode mode : all_modes) {
        all.set(mode, !clash_with(all, mode));
    }
    std::vector blends{Modes{}, all};
    blends.insert(blends.end(), good_blends().begin(), good_blends().end());
    for (const Modes blend : blends) {
        const Film film = shoot_film(blend);
        EXPECT_GT(film.frames.size(), 1U);
        EXPECT_EQ(still_of(film).rules.modes, blend);
    }
}

}  // namespace
}  // namespace snake::screens
