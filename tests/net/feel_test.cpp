#include <fmt/format.h>
#include <gmock/gmock.h>

#include "net/driver.hpp"
#include "snake/contest.hpp"
#include "support/invariants.hpp"

namespace snake::net {
namespace {

struct Figures {
    int turns = 0;
    int on_their_cell = 0;
    int after_death = 0;  ///< Not among `turns`: the snake had crashed, unknown to its player.
    double held = 0;
    double most_bytes_a_second = 0;

    double share() const { return static_cast<double>(on_their_cell) / turns; }
};

void judge_presses(const Recording& recording, const Driver& driver, Figures& figures) {
    State state = initial_state(recording.setup());
    state.phase = Phase::playing;
    for (const Driver::Press& press : driver.presses) {
        while (state.steps < press.step && !has_ended(state.phase)) {
            take_step(state, recording.turns_at(state.steps));
        }
        const Snake& snake = state.snakes[press.seat];
        ++(snake.alive ? figures.turns : figures.after_death);
        if (snake.alive && snake.head() == press.head &&
            recording.turns_at(press.step).by_seat[press.seat] == press.direction) {
            ++figures.on_their_cell;
        }
    }
}

Figures measure(Weather weather, int seconds, int step_ms, int at_each_machine = 1) {
    const int machines = max_seats / at_each_machine;
    Party party(race(max_seats, seconds, step_ms), weather);
    for (int machine = 0; machine < machines; ++machine) {
        party.join({.seats = std::vector(at_each_machine, SeatRequest{formats::LocalPlayer::pad})});
    }
    party.start(0);
    const auto drivers = drive_all(party);
    for (Guest& guest : party.guests) {
        guest.end.bytes_both_ways = 0;
    }
    party.finish();

    Figures figures;
    for (int machine = 0; machine < machines; ++machine) {
        const Guest& guest = party.guests[machine];
        const Driver& driver = drivers[machine];
        EXPECT_EQ(guest.log, party.log);
        judge_presses(party.match().recording(), driver, figures);
        figures.held += 1. * driver.frames_held / driver.frames / machines;
        figures.most_bytes_a_second = std::max(
            figures.most_bytes_a_second, static_cast<double>(guest.end.bytes_both_ways) / seconds);
    }
    return figures;
}

EventList only(EventKind kind, EventList events) {
    std::erase_if(events, [kind](const Event& event) { return event.kind != kind; });
    return events;
}

TEST(Feel, TurnsLandOnTheirCellOverABadLine) {
    const Figures figures = measure(bad_weather, 30, 100);
    EXPECT_GT(figures.turns, 400);
    EXPECT_GE(figures.share(), 0.99);
    EXPECT_LT(figures.most_bytes_a_second, 5000);
}

TEST(Feel, TheyDoSoWithSeveralPlayersAtEachMachine) {
    const Figures figures = measure(bad_weather, 30, 100, 4);
    EXPECT_GT(figures.turns, 400);
    EXPECT_GE(figures.share(), 0.99);
    EXPECT_LT(figures.most_bytes_a_second, 5000);
}

TEST(Feel, TrafficIsLightEvenAtTheShortestStep) {
    const Figures figures = measure(bad_weather, 6, min_step_ms);
    EXPECT_GT(figures.turns, 200);
    EXPECT_LT(figures.most_bytes_a_second, 5000);
}

// It prints the table in docs/performance.md.
TEST(Feel, DISABLED_Figures) {
    for (const auto& [weather, step_ms, at_each_machine] : {std::tuple{Weather{}, 100, 1},
                                                            {bad_weather, 100, 1},
                                                            {bad_weather, 100, 4},
                                                            {bad_weather, 20, 1},
                                                            {{150ms, 40ms, 15}, 100, 1}}) {
        const Figures figures = measure(weather, 600, step_ms, at_each_machine);
        EXPECT_GT(figures.turns, 0);
        fmt::print("| {} ms | {} ms | {}% | {} ms | {} | {} | {:.2f}% | {} | {:.1f}% | {:.1f} |\n",
                   2 * weather.delay.count(), weather.jitter.count(), weather.loss_percent, step_ms,
                   at_each_machine, figures.turns, 100 * figures.share(), figures.after_death,
                   100 * figures.held, figures.most_bytes_a_second / 1000);
    }
}

TEST(Feel, APressShowsAtOnceAndThreeCanWait) {
    Party party(race(2), bad_weather);
    party.start(2);
    Guest& guest = party.guests[0];
    const std::int64_t shown = guest.view().state.steps;
    const Direction ahead = guest.view().state.snakes[0].heading;
    const std::array turns{clockwise(ahead), ahead, anticlockwise(ahead)};
    EXPECT_FALSE(guest.press(opposite(ahead)));
    for (const Direction turn : turns) {
        EXPECT_TRUE(guest.press(turn));
    }
    EXPECT_FALSE(guest.press(ahead));
    EXPECT_EQ(guest.view().next_turns[0], turns.front());
    EXPECT_EQ(guest.client.planned_heading(0), turns.back());
    party.run(1s);
    for (int each = 0; each < std::ssize(turns); ++each) {
        EXPECT_EQ(party.match().recording().turns_at(shown + each), Turns{{turns[each]}});
    }
}

TEST(Feel, ALateTurnIsMadeOnceAtTheNextStep) {
    Party party(race(2));
    party.start(2);
    Guest& guest = party.guests[0];
    const std::int64_t shown = guest.view().state.steps;
    guest.end.is_cut = true;
    ASSERT_TRUE(guest.press(Direction::up));
    party.run(500ms);
    guest.end.is_cut = false;
    party.finish();
    ASSERT_EQ(party.match().recording().entries().size(), 1U);
    EXPECT_THAT(party.match().recording().entries()[0].step - shown, testing::AnyOf(4, 5, 6));
    EXPECT_EQ(guest.view().state, party.match().state());
}

TEST(Feel, TheInputDelayFollowsTheLatency) {
    Party party(race(2, 60));
    party.start(2);
    Guest& guest = party.guests[0];
    const auto lead_with = [&](Millis delay) {
        guest.end.weather.delay = delay;
        party.run(8s);
        party.run_until([&] { return guest.next_frame - party.now > 14ms; });
        const ClientView view = guest.view();
        const Duration lead = view.state.elapsed - (party.now - party.match().started_at());
        return static_cast<double>(lead.count()) / 1000 + 100 * view.progress;
    };
    EXPECT_NEAR(lead_with(150ms), 190, 15);
    EXPECT_NEAR(lead_with(10ms), 50, 15);
}

TEST(Feel, NoDeathOrEndIsShownBeforeItIsConfirmedWhateverTheModes) {
    for (const Mode mode : all_modes) {
        ServerOptions options = race(3, 4, 40);
        Rules& rules = options.settings.setup.rules;
        rules = {.board = {9, 8}, .edges = Edges::walls, .step_ms = 40, .seconds = 4};
        rules.modes = {mode};
        rules.versus = static_cast<int>(mode) % 2 == 0 ? Versus::score_race : Versus::last_alive;
        Party party(options, bad_weather);
        party.start(3);
        const auto drivers = drive_all(party);
        Guest& guest = party.guests[0];
        guest.on_frame = [&guest, drive = guest.on_frame](const ClientEvents& out) {
            const State& confirmed = guest.client.match()->confirmed.state();
            const State& shown = guest.view().state;
            EventList from_server;
            for (const ClientEvents::Step& each : out.confirmed) {
                from_server.insert(from_server.end(), each.events.begin(), each.events.end());
            }
            EXPECT_EQ(only(EventKind::died, out.events), only(EventKind::died, from_server));
            EXPECT_EQ(has_ended(shown.phase), has_ended(confirmed.phase));
            EXPECT_EQ(broken_invariant(shown), std::nullopt);
            for (int seat = 0; seat < 3; ++seat) {
                EXPECT_GE(shown.snakes[seat].alive, confirmed.snakes[seat].alive);
                EXPECT_EQ(shown.snakes[seat].wins, confirmed.snakes[seat].wins);
            }
            drive(out);
        };
        party.finish();
        EXPECT_EQ(guest.log, party.log);
    }
}

TEST(Feel, EachEventIsPassedOnOnceWithItsSeatAndCell) {
    ServerOptions options = race(2);
    options.settings.setup.rules.food = 60;
    Party party(options, bad_weather);
    EventList shown;
    EventList confirmed;
    party.join("Ann").on_frame = [&](const ClientEvents& out) {
        shown.insert(shown.end(), out.events.begin(), out.events.end());
        for (const ClientEvents::Step& each : out.confirmed) {
            confirmed.insert(confirmed.end(), each.events.begin(), each.events.end());
        }
    };
    party.start(1);
    party.finish();
    EXPECT_TRUE(happened(confirmed, EventKind::ate));
    EXPECT_THAT(shown, testing::UnorderedElementsAreArray(confirmed));
}

TEST(Feel, TheStartIsCountedDown) {
    Party party(race(2));
    Guest& guest = party.join("Ann");
    party.join("Bob");
    party.make_ready();
    party.run_until([&] { return guest.client.view().has_value(); });
    EXPECT_GT(guest.view().until_start, bout_countdown - 100ms);
    const Duration counted =
        party.run_until([&] { return guest.view().state.phase != Phase::ready; });
    EXPECT_GT(counted, bout_countdown - 100ms);
    EXPECT_EQ(party.match().state().steps, 0);
}

TEST(Feel, ASlowClientStallsNobody) {
    Party party(race(2));
    party.start(2);
    party.guests[1].frame = 1500ms;
    party.run(5s);
    EXPECT_EQ(party.match().state().steps, 51);
    EXPECT_GE(party.guests[0].view().state.steps, 51);
    party.finish();
    party.run(2s);
    EXPECT_EQ(party.guests[1].log, party.log);
}

TEST(Feel, AWatcherSeesOnlyConfirmedStepsAndSeesThemSmoothly) {
    Party party(race(2, 20), bad_weather);
    party.start(2);
    const auto drivers = drive_all(party);
    Guest& watcher = party.join("Wat");
    party.run(4s);
    int frames = 0;
    int held = 0;
    watcher.on_frame = [&](const ClientEvents&) {
        const ClientView view = watcher.view();
        EXPECT_EQ(hash(view.state), party.log.at(view.state.steps));
        ++frames;
        held += view.progress == 1 ? 1 : 0;
    };
    party.run(10s);
    EXPECT_LT(held, frames / 10);
}

}  // namespace
}  // namespace snake::net
