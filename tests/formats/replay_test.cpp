#include <fstream>
#include <sstream>

#include <fmt/format.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "formats/input_error.hpp"
#include "formats/replay/file.hpp"
#include "formats/text.hpp"
#include "snake/queries.hpp"
#include "snake/round.hpp"
#include "support/moves.hpp"
#include "support/random_round.hpp"

namespace snake::formats {
namespace {

using namespace std::literals;
using testing::HasSubstr;

std::string sample(int format = 1) {
    std::ostringstream text;
    text << std::ifstream(fmt::format(SNAKE_SAMPLES "/replay-v{}.snakereplay", format),
                          std::ios::binary)
                .rdbuf();
    return text.str();
}

Replay replay_from(std::string_view bytes) {
    return read_replay(bytes, "a.snakereplay");
}

std::string refusal(std::string_view bytes) {
    try {
        replay_from(bytes);
    } catch (const InputError& error) {
        return error.what();
    }
    return "accepted";
}

std::string sealed(std::string_view lines) {
    return seal_replay(fmt::format("snakereplay 1\ndate 2000-01-01T00:00:00Z\nrules 1\n{}", lines));
}

std::string replaced(std::string text, std::string_view from, std::string_view to) {
    for (auto at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size())) {
        text.replace(at, from.size(), to);
    }
    return text;
}

TEST(ReplayFile, TheSampleOfVersion1PlaysToItsResult) {
    const Replay stored = replay_from(sample());
    EXPECT_EQ(stored.player, "Zoë 蛇");
    EXPECT_EQ(stored.date, std::chrono::sys_days(2026y / 3 / 14) + 15h + 9min + 26s);
    EXPECT_FALSE(stored.assisted);
    const State last = replay(stored.recording);
    EXPECT_EQ(last.phase, Phase::over);
    EXPECT_EQ(last.steps, 58);
    EXPECT_EQ(last.elapsed, 9570000us);
    EXPECT_EQ(last.snakes[0].score, 50);
    EXPECT_EQ(last.snakes[0].head(), (Cell{11, 6}));
    EXPECT_EQ(write_replay(stored), sample());
}

TEST(ReplayFile, AnyRoundReadsBackAsItWasWritten) {
    for (unsigned seed = 0; seed < 300; ++seed) {
        SCOPED_TRACE(seed);
        std::mt19937_64 random(seed);
        const snake::Setup setup = test::random_setup(random);
        const Replay written{.recording = test::random_round(setup, seed, random),
                             .assisted = seed % 2 == 0,
                             .date = Date(std::chrono::seconds(random() % 9'000'000'000) - 9999h)};
        ASSERT_EQ(replay_from(write_replay(written)), written);
        ASSERT_EQ(read_setup(write_setup(setup), "setup"), setup);
    }
}

TEST(ReplayFile, TurnsAreRunLengthCoded) {
    Recording recording({.seats = 2});
    for (const char* letters : {"..", "..", "U.", "..", "RD"}) {
        recording.append(test::turns_from(letters));
    }
    recording.append({.boost = true});
    recording.append({.boost = true});
    recording.append({});
    EXPECT_THAT(write_replay({recording}), HasSubstr("\nsteps 8\nturns 2U.1RD+2-1\nchecksum "));
}

TEST(ReplayFile, ANameStaysText) {
    for (const std::string& name :
         {" Ada  "s, "a\nchecksum 0\r\nseed 4"s, R"("%41" \ {} ')"s, "\0\t\x7f"s, "ЁЖ 蛇 🐍"s}) {
        EXPECT_EQ(replay_from(write_replay({Recording({}), false, name})).player, name);
    }
    EXPECT_EQ(replay_from(write_replay({Recording({}), false, "a\xff"})).player, "a\uFFFD");
    EXPECT_EQ(
        replay_from(write_replay({Recording({}), false, std::string(5000, 'x')})).player.size(),
        max_replay_name);
}

TEST(ReplayFile, ReadsAlikeAfterMailOrAnEditor) {
    const std::string clean = sample();
    for (const std::string& text :
         {"\xEF\xBB\xBF" + clean, replaced(clean, "\n", "\r\n"), replaced(clean, "\n", " \t\n\n  "),
          clean.substr(0, clean.size() - 1), replaced(lower_case(clean), "zo", "Zo"),
          replaced(clean, "snakereplay", "SnakeReplay")}) {
        EXPECT_EQ(replay_from(text), replay_from(clean));
    }
}

TEST(ReplayFile, ReadsAlikeInUtf16) {
    Replay stored = replay_from(sample());
    stored.player = "Ada";
    std::string little = "\xFF\xFE";
    std::string big = "\xFE\xFF";
    for (const char letter : replaced(write_replay(stored), "\n", "\r\n")) {
        little += {letter, '\0'};
        big += {'\0', letter};
    }
    EXPECT_EQ(replay_from(little), stored);
    EXPECT_EQ(replay_from(big), stored);
    for (std::size_t size = 6; size < little.size() - 4; ++size) {
        ASSERT_THAT(refusal(little.substr(0, size)), HasSubstr("truncated")) << size;
    }
}

TEST(ReplayFile, EveryTruncationIsRefusedAsOne) {
    const std::string whole = sample();
    for (std::size_t size = 1; size < whole.size() - 1; ++size) {
        ASSERT_THAT(refusal(whole.substr(0, size)), HasSubstr("truncated")) << size;
    }
}

/// In parts of 32 values, since the sanitizers take minutes over all 256.
class ChangedReplay : public testing::TestWithParam<int> {};

INSTANTIATE_TEST_SUITE_P(Bytes, ChangedReplay, testing::Range(0, 256, 32));

TEST_P(ChangedReplay, EveryChangeOfOneByteIsRefusedOrChangesNothing) {
    const std::string whole = sample();
    const Replay original = replay_from(whole);
    for (std::size_t at = 0; at < whole.size(); ++at) {
        std::string changed = whole;
        for (int byte = GetParam(); byte < GetParam() + 32; ++byte) {
            changed[at] = static_cast<char>(byte);
            if (refusal(changed) == "accepted") {
                ASSERT_EQ(replay_from(changed), original) << "byte " << byte << " at " << at;
            }
        }
    }
}

TEST(ReplayFile, TheSampleOfVersion2EndsWithAFinish) {
    const Replay stored = replay_from(sample(2));
    const State last = replay(stored.recording);
    EXPECT_TRUE(was_finished(last));
    EXPECT_EQ(last.steps, 19);
    EXPECT_EQ(last.snakes[0].score, 20);
    EXPECT_EQ(write_replay(stored), sample(2));
}

TEST(ReplayFile, TheSampleOfVersion3PlaysToItsExit) {
    const Replay stored = replay_from(sample(3));
    const State last = replay(stored.recording);
    EXPECT_EQ(last.phase, Phase::won);
    EXPECT_EQ(last.steps, 117);
    EXPECT_EQ(last.snakes[0].head(), (Cell{21, 2}));
    EXPECT_EQ(write_replay(stored), sample(3));
}

TEST(ReplayFile, OnlyAFinishNeedsFormat2) {
    Round round({.rules = {.modes = {Mode::zen, Mode::mines}}});
    EXPECT_FALSE(round.finish()) << "it has not begun";
    round.press(0, Direction::up);
    round.advance(true);
    EXPECT_TRUE(write_replay({round.recording()}).starts_with("snakereplay 1\n"));

    round.pause();
    EXPECT_TRUE(round.finish());
    EXPECT_FALSE(round.finish());
    const std::string text = write_replay({round.recording()});
    EXPECT_TRUE(text.starts_with("snakereplay 2\n"));
    EXPECT_EQ(replay_from(text).recording, round.recording());
    EXPECT_EQ(replay(replay_from(text).recording), round.state());
}

TEST(ReplayFile, TheSampleOfFormatFourHasTeamsAHeadStartAndAnEarlyEnd) {
    const Replay party = read_replay(sample(4), "the sample");
    const snake::Setup& setup = party.recording.setup();
    EXPECT_EQ(setup.teams, (std::vector{1, 2, 1}));
    EXPECT_EQ(setup.colours, (std::vector{2, 0, 5}));
    EXPECT_EQ(setup.head_start, (HeadStart{3, 1, {0, 1, 0}, {10, 30, 0}}));
    EXPECT_TRUE(replay(party.recording).contest->called_off);
    EXPECT_EQ(write_replay(party), sample(4));
}

TEST(ReplayFile, ARefusalNamesTheFileAndTheCause) {
    EXPECT_EQ(refusal("[window]\n"), "a.snakereplay: it is not a snake replay");
    const std::vector<std::pair<std::string, std::string>> cases{
        {"", "it is empty"},
        {"\x89PNG\r\n\x1a\n\0\0"s, "not a snake replay"},
        {"snakereplay 5\nwho knows\n", "newer version of the game: it has format 5"},
        {replaced(sample(), "Zo", "zo"), "altered"},
        {replaced(sample(), "ë", "\xEB"), "saved as UTF-8"},
        {"s\0n\0a\0k\0e\0"s, "save it as UTF-8"},
        {replaced(sample(), "seed ", "seed 1"), "altered"},
        {sample() + std::string(512, '\0'), "damaged"},
        {sample() + std::string(max_replay_bytes, '\n'), "over 16 MB"},
        {seal_replay("snakereplay 1\nrules 7\nboard round"), "version 7 of the rules"},
        {seal_replay("snakereplay 1\nrules 1\nsteps 0\ndate 2001-02-29T00:00:00Z"), "for date"},
        {sealed("steps 10000001\nturns 10000001"), "over 10 million steps"},
        {sealed("steps 99999999999999999999999"), "over 10 million steps"},
        {sealed("steps -1"), "'-1' is not a value for steps"},
        {sealed(""), "no 'steps' line"},
        {sealed("steps 5\nturns 9223372036854775807"), "more than its 5 steps"},
        {sealed("steps 5\nturns 4"), "only 4 of its 5 steps"},
        {sealed("steps 1\nturns x"), "'x' is not a value for turns"},
        {sealed("seats 2\nsteps 1\nturns U"), "not a value for turns"},
        {sealed("edges walls\nsteps 18\nturns 18"), "after the round's end at step 17"},
        {sealed("steps 0\nboard 0x9\nwalls #"), "cannot be played: the board's width"},
        {sealed("steps 1\nseats 9\nturns UUUUUUUUU"), "cannot be played: the number of snakes"},
        {sealed("steps 0\nwalls 816.#"), "cannot be played: the wall at (0, 24)"},
        {sealed("steps 0\nwalls <#"), "not a value for walls"},
        {sealed("steps 0\nwalls 65536#65536<#"), "over 65536 walls"},
        {sealed("steps 0\nmodes dice,tally"), "dice and tally cannot be played together"},
        {sealed("steps 0\nboard 3x2\nlength 1\nwalls 3#\nmodes mirror"), "no room for mirror"},
        {sealed("steps 1\nturns 1\nfinished yes"), "marked as finished"},
        {sealed("steps 0\nmodes zen\nfinished yes"), "marked as finished"},
        {sealed("steps 0\nedges soft"), "'soft' is not a value for edges"},
        {sealed("steps 0\nplayer \"%4\""), "not a value for player"},
        {sealed("steps 0\nseed 1\nseed 2"), "more than one 'seed' line"},
        {sealed("steps 0\nscore 9000"), "'score' is unknown"},
    };
    for (const auto& [bytes, cause] : cases) {
        EXPECT_THAT(refusal(bytes), HasSubstr(cause));
    }
}

TEST(ReplayFile, TurnsAreCheckedAsTextBeforeAnyIsPlayed) {
    // Playing them would find the crash at step 17 first.
    EXPECT_THAT(refusal(sealed("edges walls\nsteps 99\nturns 98")), HasSubstr("only 98 of its 99"));
    EXPECT_THAT(refusal(sealed("edges walls\nsteps 99\nturns 99U")), HasSubstr("more than its 99"));
    EXPECT_THAT(refusal(sealed("edges walls\nsteps 99\nturns 98x")),
                HasSubstr("'x' is not a value"));
}

TEST(SetupText, LeavesOutDefaultsThatNeverChange) {
    const snake::Setup classic{
        .rules = {{34, 24}, Edges::wrap, 3, Direction::right, 100, false, 1, false}, .version = 1};
    EXPECT_EQ(write_setup(classic), "rules 1\n");
    EXPECT_EQ(read_setup("rules 1", "setup"), classic);
}

TEST(SetupText, HasAFixedOrder) {
    const snake::Setup setup{.rules = {{9, 8}, Edges::walls, 2, Direction::up, 50, true, 4, true},
                             .seed = 7,
                             .seats = 2,
                             .walls = {{3, 0}, {4, 0}, {0, 0}},
                             .version = 1};
    EXPECT_EQ(write_setup(setup),
              "rules 1\nboard 9x8\nedges walls\nlength 2\nheading up\nstep-ms 50\n"
              "rising-speed yes\nfood 4\nmixed-fruit yes\nseed 7\nseats 2\nwalls 3.2#5<#\n");
}

TEST(SetupText, RefusesWhatCannotBePlayed) {
    EXPECT_THAT([] { read_setup("rules 1\nlength 99", "scores"); },
                testing::ThrowsMessage<InputError>(HasSubstr("scores: its round cannot be")));
}

TEST(SetupText, TheLargestMazeTakesAboutAByteACell) {
    snake::Setup setup{.rules = {.board = {256, 256}}};
    std::mt19937_64 random(1);
    for (int position = 0; position < setup.rules.board.area(); ++position) {
        if (position / 256 != 128 && random() % 2 == 0) {
            setup.walls.push_back({position % 256, position / 256});
        }
    }
    const std::string text = write_setup(setup);
    EXPECT_LT(text.size(), 65'536U);
    EXPECT_EQ(read_setup(text, "setup"), setup);
}

TEST(ReplayWork, CanBeBoundedBeforeAnyStepIsPlayed) {
    Recording recording(
        {.rules = {.board = {16, 16}, .food = 2, .modes = {Mode::runaway, Mode::zen}}});
    for (int step = 0; step < 3; ++step) {
        recording.append({});
    }
    EXPECT_EQ(read_replay(write_replay({recording}), "a", 12).recording, recording);
    EXPECT_THROW(read_replay(write_replay({recording}), "a", 11), InputError);
}

TEST(ReplayFile, ALetterAroundItIsNoPartOfIt) {
    const std::string clean = sample();
    for (const std::string& text :
         {"Look:\n\n" + clean + "\nBye\n", "snakereplay below\nsnakereplay 1\n" + clean + "seed 1",
          "Caf\xE9\n" + clean + "checksum is above, caf\xE9",
          "Ada wrote:\n> " + replaced(clean, "\n", "\n> "),
          "> >" + replaced(clean, "\n", "\r\n> >\r\n>>\u00A0") + "\n-- \nAda",
          clean + "> " + replaced(sealed("steps 0"), "\n", "\n> ")}) {
        EXPECT_EQ(replay_from(text), replay_from(clean)) << text;
    }
    EXPECT_THAT(refusal("Look:\n" + replaced(clean, "seed ", "seed 1") + "Bye"),
                HasSubstr("altered"));
    EXPECT_THAT(refusal("Look:\n" + clean.substr(0, 90) + "\nBye"), HasSubstr("truncated"));
}

TEST(ReplayFile, AnyKindOfSpaceIsASpaceButANameKeepsItsOwn) {
    for (const char* space : {"\u00A0", "\t", "\u3000"}) {
        EXPECT_EQ(replay_from(replaced(sample(), " ", space)), replay_from(sample()));
        EXPECT_EQ(replay_from(replaced(sample(), "\n", space + "\n"s)), replay_from(sample()));
    }
    const Replay named{Recording({}), false, "A\u00A0B  C"};
    EXPECT_EQ(replay_from(write_replay(named)), named);
    EXPECT_EQ(replay_from(replaced(write_replay(named), "steps ", "steps\u00A0 ")), named);
    EXPECT_EQ(replay_from(sealed("steps\t0\nseed  4")).recording.setup().seed, 4U);
}

TEST(ReplayWork, FoodThatLiesStillAndFogCostNothing) {
    Recording recording({.rules = {.board = {256, 256}, .food = 20'000, .modes = {Mode::fog}}});
    recording.append({});
    EXPECT_EQ(parse_replay(write_replay({recording}), "a", 1).recording, recording);
}

}  // namespace
}  // namespace snake::formats
