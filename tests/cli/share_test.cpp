#include <fstream>
#include <numeric>

#include <nlohmann/json.hpp>

#include "cli/terminal.hpp"
#include "formats/replay/challenge_code.hpp"

namespace snake::desktop {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

class Sharing : public Terminal {
protected:
    /// Leaves `replay`. The paths are whole, since the packages' tests run the game elsewhere.
    void play(Arguments flags) const {
        flags.insert(flags.begin(), {"simulate", "--games", "1", "--save-replays", folder.path()});
        ASSERT_EQ(snake(flags).exit_code, 0);
    }

    std::string film(const std::string& name, Arguments flags = {}) const {
        flags.insert(flags.begin(), {"film", replay, "--output", folder.path() / name});
        const Outcome outcome = snake(flags);
        EXPECT_EQ(outcome.exit_code, 0) << outcome.errors;
        std::ifstream file(folder.path() / name, std::ios::binary);
        return {std::istreambuf_iterator<char>(file), {}};
    }

    /// Of each frame, in hundredths of a second.
    static std::vector<int> delays_in(const std::string& gif) {
        const auto byte = [&gif](std::size_t place) {
            return static_cast<unsigned char>(gif.at(place));
        };
        std::vector<int> delays;
        std::size_t place = 13 + 3 * (std::size_t{2} << (byte(10) & 7U));
        while (gif.at(place) != ';') {
            if (gif.substr(place, 2) == "!\xF9") {
                delays.push_back(byte(place + 4) + 256 * byte(place + 5));
            }
            for (place += gif[place] == '!' ? 2 : 11; byte(place++) > 0;) {
                place += byte(place - 1);
            }
        }
        return delays;
    }

    static int length_of(const std::string& gif) {
        const std::vector<int> delays = delays_in(gif);
        return std::accumulate(delays.begin(), delays.end(), 0);
    }

    std::string replay = folder.path() / "game-1.snakereplay";
};

TEST_F(Sharing, AFilmIsTheLastTenSecondsOrTheWholeRoundSpedUp) {
    play({"--board", "8x6", "--bot", "autopilot"});
    const std::string ending = film("a.gif");
    EXPECT_THAT(ending, StartsWith("GIF89a\x80\x02\xE0\x01"));
    EXPECT_EQ(length_of(ending), 1000);
    const int steps = nlohmann::json::parse(snake({"replay", replay}).output)["step"];
    const int speed = steps / 186 + 1;
    EXPECT_NEAR(length_of(film("b.GIF", {"--whole", "--skin", "lcd"})), steps * 10.0 / speed + 140,
                4);
}

TEST_F(Sharing, ABusyFilmHasFewerFramesAndStaysUnderThreeMegabytes) {
    play({"--mode", "fog", "--step-ms", "40", "--match", "race", "--seconds", "12", "--bot",
          "easy,easy,easy,easy,easy,easy"});
    const std::string gif = film("a.gif");
    EXPECT_LT(gif.size(), 3'000'000);
    EXPECT_LT(delays_in(gif).size(), 250);
    EXPECT_EQ(length_of(gif), 1000);
}

TEST_F(Sharing, APuzzlesFilmIsSlowEnoughToFollow) {
    const std::string puzzle = SNAKE_SOURCE_DIR "/assets/puzzles/01.snakelevel";
    play({"--level", puzzle, "--bot", "easy", "--max-steps", "2"});
    EXPECT_EQ(length_of(film("a.gif")), 60);
}

TEST_F(Sharing, APngIsACardOfTheResult) {
    play({"--bot", "easy", "--max-steps", "5"});
    const std::string card = film("a.png");
    EXPECT_THAT(card, StartsWith("\x89PNG"));
    EXPECT_EQ(card.substr(16, 8), std::string("\0\0\x05\0\0\0\x02\xD0", 8));  // 1280 by 720.
    EXPECT_NE(film("b.png", {"--lang", "ru"}), card);
}

TEST_F(Sharing, AFilmsRefusalNamesTheCauseAndWritesNothing) {
    play({"--bot", "easy", "--max-steps", "5"});
    expect_failure(snake({"film", "game-1.snakereplay"}), 2, "--output");
    expect_failure(snake({"film", "game-1.snakereplay", "--output", "game-1.snakereplay"}), 2,
                   ".gif or .png");
    expect_failure(snake({"film", "none.snakereplay", "--output", "a.gif"}), 2, "none.snakereplay");
    expect_failure(snake({"film", "game-1.snakereplay", "--output", "a.gif", "--skin", "nope"}), 2,
                   "nope");
    expect_failure(snake({"film", "game-1.snakereplay", "--output", "game-1.snakereplay/a.gif"}), 2,
                   "cannot write");
    EXPECT_FALSE(exists(folder.path() / "a.gif"));
}

TEST_F(Sharing, AFiftyAppleRunFitsAChatMessage) {
    for (const Arguments& round :
         {Arguments{"--bot", "normal"},
          {"--bot", "autopilot", "--preset", "walled"},
          {"--bot", "autopilot", "--level", SNAKE_SOURCE_DIR "/assets/levels/22.snakelevel"}}) {
        Arguments flags{"--target", "50", "--seed", "1"};
        flags.insert(flags.end(), round.begin(), round.end());
        remove(folder.path() / "game-1.snakereplay");
        play(flags);
        const std::string code = snake({"challenge", "game-1.snakereplay"}).output;
        EXPECT_LE(code.size(), formats::longest_chat_message);
        const std::string end = snake({"replay", code}).output;
        EXPECT_THAT(end, HasSubstr(R"("phase":"won")"));
        EXPECT_EQ(end, snake({"replay", "game-1.snakereplay"}).output);
    }
}

TEST_F(Sharing, TheWindowTakesACodeAsOneWordOrManyAndRefusesADamagedOne) {
    const std::string code = snake({"challenge", SNAKE_SAMPLES "/replay-v1.snakereplay"}).output;
    expect_failure(snake({code}), 1, "display");
    expect_failure(snake({"--data-dir", "data", "My", "challenge", "-", code.substr(0, 50),
                          code.substr(50), "thanks"}),
                   1, "display");
    expect_failure(snake({code.substr(0, 50)}), 2, "cut short");
    expect_failure(snake({code, "--board", "9x9"}), 2, "holds its own rules");
    expect_failure(snake({code, "--lnag"}), 2, "--lang");
    expect_failure(snake({"challenge", SNAKE_SAMPLES "/replay-v4.snakereplay"}), 2, "one snake");
}

TEST_F(Sharing, TheWindowTakesAPackAndTheLanguagesOfItsFolder) {
    expect_failure(snake({SNAKE_SAMPLES "/pack-v1.snakepack"}), 1, "display");
    std::ofstream(folder.path() / "cut.snakepack") << "snakepack 1\n";
    expect_failure(snake({"cut.snakepack"}), 2, "cut short");

    expect_failure(snake({"--data-dir", "data", "--lang", "de"}), 2, "en, ru, zh");
    create_directories(folder.path() / "data/lang");
    copy(std::filesystem::path(SNAKE_SAMPLES "/language-v1.toml"),
         folder.path() / "data/lang/De.toml");
    expect_failure(snake({"--data-dir", "data", "--lang", "DE"}), 1, "display");
}

}  // namespace
}  // namespace snake::desktop
