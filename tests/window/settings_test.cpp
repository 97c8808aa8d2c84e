#include <algorithm>
#include <fstream>

#include <gmock/gmock.h>
#include <unistd.h>

#include "window/player.hpp"

namespace snake::desktop {
namespace {

class Settings : public Player {
protected:
    std::filesystem::path file() const { return data_folder.path() / "settings.toml"; }

    void wait_for_size(Size size) {
        wait_for("the window's size", [&] { return game().window.size() == size; });
        still_picture();
    }

    Picture first_picture(const Arguments& flags, const Environment& environment) {
        launch(flags + Arguments{"--seed", "1"}, environment);
        return still_picture();
    }
};

TEST_F(Settings, AKeypadKeyStaysBound) {
    launch();
    press({Key::escape, Key::up, Key::right, Key::right, Key::enter});  // Settings
    press({Key::down, Key::enter});                                     // Keys
    press({Key::enter, Key::keypad_8});                                 // Up
    wait_for_setting("Keypad 8");
    launch();
    start();
    EXPECT_EQ(steer(Key::keypad_8, "up").heading, "up");
}

TEST_F(Settings, TheWindowKeepsItsSize) {
    constexpr Size chosen{1000, 640};
    launch();
    game().window.resize(chosen);
    wait_for_size(chosen);
    launch();
    EXPECT_EQ(game().window.size(), chosen);
}

TEST_F(Settings, FullScreenAndMaximisingAreKeptButNotAsTheWindowsSize) {
    launch();
    const Size before = game().window.size();
    desktop.press(Key::f11);
    wait_for_size(Desktop::screen());
    launch();
    wait_for_size(Desktop::screen());
    desktop.press(Key::f11);
    wait_for_size(before);
    const auto is_wide = [this] { return game().window.size().width == Desktop::screen().width; };
    game().window.maximise();
    wait_for("a wide window", is_wide);
    wait_for_setting("maximised = true");
    launch();
    wait_for("a wide window again", is_wide);
    for (const std::string now : {"true", "false"}) {
        desktop.press(Key::f11);
        wait_for_setting("full_screen = " + now);
        still_picture();
    }
    wait_for("a wide window after full screen", is_wide);
    wait_for_setting("maximised = true");
    wait_for_setting("width = " + std::to_string(before.width));
}

TEST_F(Settings, TheLastPresetIsKeptAndRuleFlagsAreNot) {
    constexpr Position walled{40, 40};
    launch();
    press({Key::escape, Key::enter, Key::right, Key::enter});
    EXPECT_EQ(next_line().board, walled);
    EXPECT_EQ(launch({"--board", "9x9"}).board, (Position{9, 9}));
    desktop.press(Key::m);  // Makes it save.
    wait_for_setting("muted = true");
    EXPECT_EQ(launch().board, walled);
}

TEST_F(Settings, TheLanguageIsTheSystemsUnlessAFlagNamesOne) {
    const Picture english = first_picture({}, {{"LANG", "fi_FI.UTF-8"}});
    const Picture russian = first_picture({}, {{"LANG", "ru_RU.UTF-8"}});
    const Picture chinese = first_picture({}, {{"LANG", "zh_CN.UTF-8"}});
    EXPECT_TRUE(english != russian && russian != chinese && chinese != english);
    EXPECT_TRUE(first_picture({"--lang", "zh"}, {{"LANG", "ru_RU.UTF-8"}}) == chinese);
    EXPECT_TRUE(first_picture({"--lang", "en"}, {{"LANG", "ru_RU.UTF-8"}}) == english);
}

TEST_F(Settings, AFlagsSkinLastsOneRunAndAStoredOneThatIsGoneGivesWay) {
    const auto skin = data_folder.path() / "skins" / "plum";
    create_directories(skin);
    std::ofstream(skin / "skin.toml") << "[colours]\nwindow = '#602050'\n";
    const auto is_plum = [this](const Arguments& flags) {
        return (first_picture(flags, {}).pixels.back() & 0xffffffU) == 0x602050U;
    };
    EXPECT_TRUE(is_plum({"--skin", "plum"}));
    EXPECT_FALSE(is_plum({}));
    close();
    std::ofstream(file()) << "skin = 'plum'\n";
    EXPECT_TRUE(is_plum({}));
    remove_all(skin);
    EXPECT_FALSE(is_plum({}));
    EXPECT_THAT(game().process.errors(), testing::HasSubstr("no skin \"plum\""));
}

TEST_F(Settings, MuteIsKeptAndHoldsBackTheMusic) {
    const auto speaker = data_folder.path() / "speaker.raw";
    const Environment to_disk{{"SDL_AUDIODRIVER", "disk"}, {"SDL_DISKAUDIOFILE", speaker}};
    launch();
    desktop.press(Key::m);
    wait_for_setting("muted = true");
    launch({}, to_disk);
    start();
    play_to_step(5);
    EXPECT_FALSE(exists(speaker));
    desktop.press(Key::m);
    wait_for("music", [&] {
        using Bytes = std::istreambuf_iterator<char>;
        std::ifstream heard(speaker, std::ios::binary);
        return std::any_of(Bytes(heard), Bytes(), [](char byte) { return byte != 0; });
    });
}

TEST_F(Settings, ABadLineIsReportedAndFallsBackAlone) {
    std::ofstream(file()) << "[window]\nwidth = 800\nheight = \"tall\"\n";
    launch();
    EXPECT_EQ(game().window.size(), (Size{800, 720}));
    EXPECT_THAT(game().process.errors(), testing::ContainsRegex("settings.toml(:|, line )3"));
    EXPECT_TRUE(start().alive);
}

TEST_F(Settings, AReadOnlyFolderGivesOneMessageForEachFileAndPlayGoesOn) {
    using std::filesystem::perms;
    permissions(data_folder.path(), perms::owner_read | perms::owner_exec);
    if (geteuid() == 0) {
        launcher = {"setpriv", "--bounding-set=-dac_override", "--inh-caps=-dac_override"};
    }
    launch();
    for (int saves = 0; saves < 2; ++saves) {
        desktop.press(Key::m);
        still_picture();
    }
    EXPECT_TRUE(start().alive);
    game().window.close();  // Quitting tries once more.
    EXPECT_EQ(game().process.wait(), 0);
    const std::string errors = game().process.errors();
    EXPECT_THAT(errors, testing::ContainsRegex("not being saved.*settings.toml"));
    EXPECT_THAT(errors, testing::ContainsRegex("not being saved.*snake.db"));
    for (const char* once : {"settings are not being saved", "scores are not being saved"}) {
        EXPECT_EQ(errors.find(once), errors.rfind(once)) << errors;
    }
    EXPECT_FALSE(exists(file()));
}

}  // namespace
}  // namespace snake::desktop
