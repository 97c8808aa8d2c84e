#include <fmt/ranges.h>
#include <gmock/gmock.h>

#include "formats/replay/challenge_code.hpp"
#include "net/invitation.hpp"
#include "screens/describe.hpp"
#include "screens/player.hpp"
#include "storage/files.hpp"

namespace snake::screens {
namespace {

using namespace std::chrono_literals;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using ui::Key;

/// Has eaten three foods and crashed.
struct Sharer : test::Player {
    Sharer() : Player({.board = {8, 5}, .edges = Edges::walls, .food = 40}) {
        settings.name = "Ann";
        press(Key::space);
        wait(5s);
        settle();
    }

    std::vector<std::string> shared_files() const {
        std::vector<std::string> names;
        for (const std::filesystem::path& file : storage::files_in(context.shared_folder)) {
            names.push_back(file.filename().string());
        }
        return names;
    }
};

void paste_into(test::Player& player, const std::string& text) {
    player.host.clipboard = text;
    player.send(ui::KeyPress{.key = Key::v, .control = true});
}

TEST(Share, SavesAFilmAndACardOverNoOthersAndOpensTheirFolder) {
    Sharer player;
    const std::string stem = "snake-" + describe(player.host.today) + "-30";
    storage::write_atomically(player.context.shared_folder / (stem + ".png"), "mine");
    player.click("Share");
    player.click("Last 10 seconds");
    EXPECT_THAT(player.shared_files(),
                ElementsAre(stem + "-2.gif", stem + "-2.png", stem + ".png"));
    EXPECT_THAT(player.host.opened_folders, ElementsAre(player.context.shared_folder));
}

TEST(Share, IsInTheViewerTooAndCanBeCancelledWhileItWorks) {
    Sharer player;
    player.click("Watch");
    player.click("Share");
    player.host.is_slow = true;
    player.click("Whole round");
    EXPECT_THAT(player.texts(), Contains("Making the film"));
    player.press(Key::escape);
    player.host.finish_slow_jobs();
    player.settle();
    EXPECT_THAT(player.shared_files(), testing::IsEmpty());
    EXPECT_THAT(player.host.opened_folders, testing::IsEmpty());
}

TEST(Share, SaysWhyAFilmCannotBeSaved) {
    Sharer player;
    storage::write_atomically(player.context.shared_folder, "a file in the way");
    player.click("Share");
    player.click("Last 10 seconds");
    EXPECT_THAT(player.texts(), Contains(HasSubstr("It cannot be passed on.")));
}

TEST(Share, ACopiedChallengeStartsTheSameRoundAgainstItsGhostElsewhere) {
    Sharer ann;
    ann.click("Share");
    ann.click("Challenge a friend");
    test::Player bob;
    paste_into(bob, "> " + ann.host.clipboard + "\ngood luck");
    EXPECT_EQ(bob.context.round->setup(), ann.context.round->setup());
    EXPECT_THAT(bob.texts(), testing::IsSupersetOf({"Ann challenges you", "Score to beat: 30"}));
    bob.press(Key::space);
    bob.wait(5s);
    EXPECT_THAT(bob.texts(), Contains("Level with the ghost"));
}

TEST(Share, APasteThatIsNoGoodSaysWhyAndChangesNothing) {
    const std::string code = formats::write_challenge_code(Sharer().round().as_replay());
    const formats::Replay match{Recording({.rules = {.versus = Versus::last_alive}, .seats = 2})};
    for (const auto& [text, cause] : std::vector<std::pair<std::string, std::string>>{
             {"hello", "First copy"},
             {code.substr(0, 40), "cut short"},
             {net::write_invitation({{net::address_of({127, 0, 0, 1}), 9}}), "invitation"},
             {formats::write_challenge_code(match), "one snake"}}) {
        test::Player player;
        const State before = player.state();
        paste_into(player, text);
        EXPECT_THAT(fmt::to_string(fmt::join(player.texts(), " ")), HasSubstr(cause));
        EXPECT_EQ(player.state(), before);
    }
}

TEST(Share, APasteNeverTakesARoundInPlayAway) {
    test::Player player;
    player.press(Key::space);
    paste_into(player, formats::write_challenge_code(Sharer().round().as_replay()));
    EXPECT_EQ(player.state().phase, Phase::playing);
    player.open({"challenge.title"});
    EXPECT_THAT(player.texts(), Contains("Ann challenges you"));
}

/// Turns up once it has been shown the state, as a program that has had its time would.
class ShownFirst final : public bots::Bot {
    void show(const State& state, int /*seat*/) override {
        times_shown_ = std::exchange(step_, state.steps) == state.steps ? times_shown_ + 1 : 1;
    }
    Direction steer(const State& state, int seat) override {
        return times_shown_ > 1 ? clockwise(state.snakes[seat].heading)
                                : state.snakes[seat].heading;
    }

    std::int64_t step_ = -1;
    int times_shown_ = 0;
};

RoundChoice round_for_a_program() {
    RoundChoice choice{{.rules = {.length = 1}}};
    formats::seat_players(choice.setup, {formats::BotKind::program});
    return choice;
}

TEST(ProgramSeat, HasAFrameToThinkInBeforeEachStepHoweverLateTheFrame) {
    test::Player player;
    player.context.programs = [](std::size_t /*number*/) { return std::make_unique<ShownFirst>(); };
    player.game.emplace(player.context, round_for_a_program());
    player.press(Key::space);
    for (const Direction way :
         {Direction::down, Direction::left, Direction::up, Direction::right}) {
        player.game->update(player.now += 350ms);
        EXPECT_EQ(player.state().snakes.front().heading, way);
    }
    EXPECT_EQ(player.state().steps, 4);
}

TEST(ProgramSeat, IsTakenByAComputerSnakeWhereTheFlagsGaveNoCommand) {
    test::Player player;
    player.game.emplace(player.context, round_for_a_program());
    player.press(Key::space);
    EXPECT_NE(player.round().runner().bots().at(0), nullptr);
    player.wait(20s);
    EXPECT_GT(player.state().foods_eaten, 3);
}

}  // namespace
}  // namespace snake::screens
