#include <algorithm>
#include <filesystem>
#include <fstream>
#include <map>
#include <sstream>

#include <gtest/gtest.h>

#include "formats/replay/file.hpp"
#include "pinned/signature.hpp"
#include "support/invariants.hpp"

// rounds/ holds replays that a release recorded, and signatures.txt what that release made of them.
// Neither may change: a change to the rules needs a new `rules_version`, and new rounds here.

namespace snake::test {
namespace {

std::map<std::string, Recording> pinned_rounds() {
    std::map<std::string, Recording> rounds;
    for (const auto& file : std::filesystem::directory_iterator(SNAKE_ROUNDS)) {
        if (file.path().extension() == formats::replay_extension) {
            std::ostringstream bytes;
            bytes << std::ifstream(file.path()).rdbuf();
            const std::string name = file.path().stem().string();
            rounds.emplace(name, formats::read_replay(bytes.str(), name).recording);
        }
    }
    return rounds;
}

std::map<std::string, std::string> pinned_signatures() {
    std::map<std::string, std::string> signatures;
    std::ifstream lines(SNAKE_ROUNDS "/signatures.txt");
    for (std::string name; lines >> name >> std::ws;) {
        std::getline(lines, signatures[name]);
    }
    return signatures;
}

TEST(PinnedRounds, PlayExactlyAsTheyWereRecorded) {
    auto signatures = pinned_signatures();
    const auto rounds = pinned_rounds();
    EXPECT_EQ(rounds.size(), signatures.size());
    for (const auto& [name, recording] : rounds) {
        EXPECT_EQ(signature(recording), signatures[name]) << name;
    }
}

TEST(PinnedRounds, KeepEveryInvariant) {
    for (const auto& [name, recording] : pinned_rounds()) {
        State state = initial_state(recording.setup());
        state.phase = Phase::playing;
        while (state.steps < recording.steps() && !has_ended(state.phase)) {
            const State before = state;
            step(state, recording.turns_at(state.steps));
            ASSERT_EQ(broken_step(before, state).value_or("none"), "none")
                << name << ", step " << state.steps;
        }
    }
}

TEST(PinnedRounds, CoverEachModeAloneAndInABlendAndEachGoalAndKindOfMatch) {
    const auto rounds = pinned_rounds();
    const auto any = [&rounds](auto matches) {
        return std::ranges::any_of(
            rounds, [&](const auto& round) { return matches(round.second.setup().rules); });
    };
    for (const Mode mode : all_modes) {
        SCOPED_TRACE(static_cast<int>(mode));
        EXPECT_TRUE(any([mode](const Rules& rules) { return rules.modes == Modes{mode}; }));
        EXPECT_TRUE(any([mode](const Rules& rules) {
            return rules.modes.has(mode) && rules.modes.count() > 1;
        }));
    }
    for (const Goal goal : {Goal::order, Goal::exit, Goal::survive, Goal::fill, Goal::outlast}) {
        EXPECT_TRUE(any([goal](const Rules& rules) { return rules.goal == goal; }));
    }
    for (const Versus versus : {Versus::last_alive, Versus::score_race, Versus::co_op}) {
        EXPECT_TRUE(any([versus](const Rules& rules) { return rules.versus == versus; }));
    }
}

TEST(PinnedRounds, CoverEachVersionOfTheRules) {
    const auto rounds = pinned_rounds();
    for (int version = 1; version <= rules_version; ++version) {
        EXPECT_TRUE(std::ranges::any_of(rounds, [version](const auto& round) {
            return oldest_equivalent_version(round.second.setup()) == version;
        })) << version;
    }
}

}  // namespace
}  // namespace snake::test
