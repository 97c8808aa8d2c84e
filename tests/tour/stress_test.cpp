#include <random>

#include <gmock/gmock.h>

#include "formats/text.hpp"
#include "storage/files.hpp"
#include "support/invariants.hpp"
#include "tour/tour.hpp"

namespace snake::test {
namespace {

using namespace std::chrono_literals;
using ui::Key;

/// Hammers the game with every kind of input.
class Monkey {
public:
    Monkey(Player& victim, std::seed_seq& seed) : player(victim), random_(seed) {
        const std::filesystem::path& folder = player.folder.path();
        storage::write_atomically(folder / "broken.snakereplay", "snakereplay 1\n");
        storage::write_atomically(folder / "broken.gnl", "?");
        const std::string samples = SNAKE_TESTS_DIR "/samples";
        for (const std::string name : {"level-v2.snakelevel", "pack-v1.snakepack"}) {
            storage::write_atomically(
                folder / "levels" / name,
                storage::read_file(std::filesystem::path(samples) / name, 999));
        }
        files_ = {samples + "/replay-v1.snakereplay",
                  samples + "/level-v1.snakelevel",
                  samples + "/level-v2.snakelevel",
                  samples + "/puzzle-v2.snakelevel",
                  samples + "/rivals-v2.snakelevel",
                  samples + "/nibbles.gnl",
                  samples + "/pack-v1.snakepack",
                  formats::to_utf8(folder / "broken.snakereplay"),
                  formats::to_utf8(folder / "broken.gnl"),
                  "broken",
                  "retro"};
    }

    void act() {
        // It may spell an address, but this program has a network of its own, with only loopback.
        player.host.clipboard = "ж\xff\n";
        player.host.is_slow = below(3) == 0;
        if (below(10) == 0) {
            player.host.finish_slow_jobs();
        }
        if (below(200) == 0) {
            player.stage.viewport = {{640 + below(900), 480 + below(600)}};
        }
        player.game->handle(any_input(), player.now);
        player.game->update(player.now += std::chrono::milliseconds(below(60)));
        if (player.game->wants_to_quit()) {
            player.relaunch();
        } else if (below(8) == 0) {
            player.scene();
        }
    }

    /// Uses only Esc, and the answers that a question about leaving offers.
    bool finds_the_main_menu() {
        player.stage.viewport = {ui::smallest_window};
        player.host.is_slow = false;
        for (int tries = 0; tries < 20; ++tries) {
            player.wait(10s);
            player.settle();
            if (player.find(player.context.text["menu.about"]) &&
                player.find(player.context.text["menu.help"])) {
                return true;
            }
            const auto way_out = first_of({"editor_leave.discard", "online.leave"});
            player.send(way_out ? ui::Input(ui::Click{way_out->centre()})
                                : ui::KeyPress{Key::escape});
        }
        return false;
    }

    Player& player;

private:
    int below(std::size_t limit) { return static_cast<int>(random_() % limit); }

    std::optional<gfx::Rect> first_of(std::initializer_list<std::string_view> keys) {
        for (const std::string_view key : keys) {
            if (const auto place = player.find(player.context.text[key])) {
                return place;
            }
        }
        return std::nullopt;
    }

    Key any_key() {
        constexpr std::array common{Key::up,    Key::down,  Key::down,  Key::left,
                                    Key::right, Key::enter, Key::space, Key::p};
        return below(3) > 0 ? common[below(common.size())] : static_cast<Key>(below(100));
    }

    ui::Input any_input() {
        const gfx::Size window = player.stage.viewport.pixels;
        const gfx::Point at{below(window.width + 40) - 20, below(window.height + 40) - 20};
        const auto pad = static_cast<ui::PadId>(below(3));
        const auto button = static_cast<ui::PadButton>(
            below(below(4) == 0 ? formats::pad_button_names.words.size() : 9));
        switch (below(24)) {
            case 0: return ui::Click{{window.width / 4 + at.x / 2, at.y}};
            case 1: return below(4) == 0 ? ui::Input(ui::Click{at}) : ui::ClickRelease{at};
            case 2: return ui::PointerMove{at, below(2) == 0, below(8) == 0};
            case 3: return below(4) == 0 ? ui::Input(ui::RightClick{at}) : ui::Wheel{below(5) - 2};
            case 4:
            case 5: return ui::PadPress{pad, button};
            case 6:
                return below(8) == 0 ? ui::Input(ui::PadRemoved{pad}) : ui::PadRelease{pad, button};
            case 7:
                return below(20) == 0 ? ui::Input(ui::FileDrop{files_[below(files_.size())]})
                                      : ui::TextInput{"蛇{}/"};
            case 8: return below(10) == 0 ? ui::Input(ui::FocusLost{}) : ui::KeyRelease{any_key()};
            case 9: return ui::Composition{below(4) == 0 ? "she\xff" : ""};
            default:
                return ui::KeyPress{any_key(), Key::none, below(10) == 0, below(12) == 0,
                                    below(12) == 0};
        }
    }

    std::mt19937 random_;
    std::vector<std::string> files_;
};

/// Ends a walk from within.
struct Arrived : std::exception {};

/// Walks the chapter as far as one of its screens, and lets the monkey loose there. False if it has
/// not so many.
bool hammer_from(const Chapter& chapter, int screen_number) {
    constexpr int inputs = 1200;  // The tour has over 90 screens, so they come to over 100,000.
    int seen = 0;
    Tourist tourist("en", Device::mouse, [&](Player& player, std::string_view screen) {
        if (seen++ < screen_number) {
            return;
        }
        SCOPED_TRACE(screen);
        const std::string words = fmt::format("{} {}", screen, GTEST_FLAG_GET(random_seed));
        std::seed_seq seed(words.begin(), words.end());
        Monkey monkey(player, seed);
        for (int input = 0; input < inputs; ++input) {
            monkey.act();
        }
        EXPECT_EQ(broken_invariant(player.state()), std::nullopt);
        EXPECT_TRUE(monkey.finds_the_main_menu()) << testing::PrintToString(player.texts());
        throw Arrived();
    });
    try {
        chapter.walk(tourist);
        return false;
    } catch (const Arrived&) {
        return true;
    }
}

class Stress : public testing::TestWithParam<Chapter> {};

/// `--gtest_random_seed` gives other inputs.
TEST_P(Stress, RandomInputsFromEachScreenBreakNothingAndTheMenuCanBeReached) {
    int screens = 0;
    while (hammer_from(GetParam(), screens)) {
        ++screens;
    }
    EXPECT_GT(screens, 0);
    RecordProperty("screens", screens);
}

INSTANTIATE_TEST_SUITE_P(All, Stress, testing::ValuesIn(chapters().begin(), chapters().end()),
                         [](const auto& chapter) { return std::string(chapter.param.name); });

}  // namespace
}  // namespace snake::test
