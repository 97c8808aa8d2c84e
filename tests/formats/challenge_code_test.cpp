#include "formats/replay/challenge_code.hpp"

#include <random>

#include <gmock/gmock.h>

#include "formats/sample_files.hpp"

namespace snake::formats {
namespace {

using testing::HasSubstr;

class ChallengeCode : public testing::Test {
protected:
    static std::string refusal(const std::string& text) {
        return refusal_by([&text] { read_challenge_code(text); });
    }

    std::string broken_by(std::string_view gap, std::size_t columns) const {
        std::string text;
        for (std::string_view rest = code; !rest.empty();) {
            text.append(take_front(rest, columns)).append(gap);
        }
        return text;
    }

    Replay round = read_replay(sample_bytes("replay-v1.snakereplay"), "sample");
    std::string code = write_challenge_code(round);
};

TEST_F(ChallengeCode, TheSampleOfVersionOneHoldsItsRound) {
    EXPECT_EQ(read_challenge_code(sample_bytes("challenge-v1.txt")), round);
}

TEST_F(ChallengeCode, IsOneWordThatNoChatTakesForFormatting) {
    EXPECT_THAT(code, testing::MatchesRegex("SNAKERACE1-[0-9]+-[0-9A-Z]+"));
}

TEST_F(ChallengeCode, SurvivesLineBreaksQuotingAndWordsAroundIt) {
    for (const std::string& text :
         {code, lower_case(code),
          "I did a snake race 2 days ago, beat 500: " + code + " see you at 8",
          "```\n" + code + "\n```", "«" + code + "».", broken_by("\r\n> > ", 7),
          broken_by("\n&gt; ", 60), broken_by("\u200B", 1), broken_by("=\n", 75),
          code + "\n" + code, "> " + code.substr(0, 40) + "…\nTry SnakeRace 1 - " + code,
          with_each(code, "-", "–")}) {
        EXPECT_TRUE(holds_challenge_code(text)) << text;
        EXPECT_EQ(read_challenge_code(text), round) << text;
    }
}

TEST_F(ChallengeCode, NoSlipOfOneCharacterGivesAnotherRound) {
    for (std::size_t place = 0; place < code.size(); ++place) {
        for (const std::string& slipped :
             {std::string(code).erase(place, 1), std::string(code).insert(place, "7"),
              std::string(code).replace(place, 1, "A")}) {
            if (const std::string cause = refusal(slipped + " and more"); cause.empty()) {
                EXPECT_EQ(read_challenge_code(slipped + " and more"), round) << slipped;
            } else {
                EXPECT_THAT(cause, HasSubstr("challenge code")) << slipped;
            }
        }
    }
}

TEST_F(ChallengeCode, ARefusalNamesItsCause) {
    EXPECT_THAT(refusal("hello"), HasSubstr("no challenge code"));
    EXPECT_THAT(refusal(code.substr(0, 10)), HasSubstr("cut short"));
    EXPECT_THAT(refusal(code.substr(0, 100)), HasSubstr("cut short: it has 85 of its"));
    EXPECT_THAT(refusal(std::string(code).replace(60, 4, "ZZZZ")), HasSubstr("damaged"));
    EXPECT_THAT(refusal(with_each(code, "RACE1", "RACE2")), HasSubstr("newer version"));
    EXPECT_THAT(refusal(code + std::string(max_challenge_text_bytes, ' ')),
                HasSubstr("over 256 KB"));
}

TEST_F(ChallengeCode, ARoundThatCouldNotBeReadIsNotWritten) {
    std::minstd_rand random(1);
    Recording endless({.rules = {.modes = {Mode::zen}}});
    while (endless.steps() < 600'000) {
        endless.append({{directions[random() % 4]}});
    }
    EXPECT_THAT(refusal_by([&] { write_challenge_code({endless}); }), HasSubstr("too long"));
}

}  // namespace
}  // namespace snake::formats
