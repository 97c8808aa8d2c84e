#include <gmock/gmock.h>

#include "formats/settings/settings_toml.hpp"
#include "snake/round.hpp"

namespace snake::formats {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::StartsWith;

const BuiltInNames built_in{{"en", "ru"}, {"meadow", "night"}};

LoadedSettings read(std::string_view text) {
    return read_settings(read_toml(text, "f"), "f", built_in);
}

KeyPair& keys_of(Settings& settings, Action action) {
    return settings.keys[static_cast<std::size_t>(action)];
}

template <typename Change>
std::string updated(std::string_view text, Change change) {
    const Settings before = read(text).settings;
    Settings after = before;
    change(after);
    std::string result = update_settings(read_toml(text, "f"), before, after, built_in);
    EXPECT_EQ(read(result).settings, after) << result;
    return result;
}

TEST(Keys, EveryCodeComesBackFromItsName) {
    for (const int first : {0, 65536 - 600}) {
        for (int code = first; code < first + 600; ++code) {
            ASSERT_EQ(parse_key(key_name(static_cast<Key>(code))), static_cast<Key>(code));
        }
    }
}

TEST(Keys, NamesFollowTheUsbTable) {
    EXPECT_EQ(key_name(Key::space), "Space");
    EXPECT_EQ(key_name(Key::f11), "F11");
    EXPECT_EQ(key_name(Key::up), "Up");
    EXPECT_EQ(key_name(Key{96}), "Keypad 8");
    EXPECT_EQ(key_name(Key{115}), "F24");
    EXPECT_EQ(parse_key("RIGHT_SHIFT"), Key::right_shift);
    EXPECT_EQ(parse_key("Key 65536"), std::nullopt);
}

TEST(Settings, TheLobbyIsKept) {
    const std::string text = updated("version = 1\n", [](Settings& settings) {
        settings.match = {.board = "Мой \"двор\".snakelevel",
                          .versus = Versus::co_op,
                          .bouts = 5,
                          .seconds = 60,
                          .lives = 7,
                          .teams = 3,
                          .modes = {Mode::fog},
                          .seats = {{LocalPlayer::wasd, 2},
                                    {LocalPlayer::pad},
                                    {LocalPlayer::pad},
                                    {BotKind::hard, 1}},
                          .address = "example.org:5000"};
    });
    EXPECT_THAT(text, HasSubstr(R"(seats = ["wasd 2", "pad", "pad", "hard 1"])"));
}

TEST(Settings, SeatsArePutInOrderOrRefusedWithTheCause) {
    const auto with_seats = [](const std::string& list) {
        return read("[match]\nseats = " + list);
    };
    EXPECT_EQ(with_seats(R"([" EASY  2", "Keys"])").settings.match.seats,
              (std::vector<Settings::Match::Seat>{{LocalPlayer::own_keys}, {BotKind::easy, 2}}));
    EXPECT_THAT(with_seats(R"(["wasd", "wasd"])").problems, ElementsAre(HasSubstr("wasd twice")));
    EXPECT_THAT(with_seats(R"(["easy 5"])").problems, ElementsAre(HasSubstr("is no seat")));
    EXPECT_THAT(with_seats(R"(["Ann"])").problems, ElementsAre(HasSubstr("is no seat")));
    EXPECT_THAT(read("[match]\nkind = 'none'").problems, ElementsAre(HasSubstr("coop")));
}

TEST(Settings, AWrittenFileReadsBack) {
    Settings settings;
    settings.skin = R"(C:\new\"蛇" #1)";
    const LoadedSettings reading = read(write_settings(settings, built_in));
    EXPECT_EQ(reading.settings, settings);
    EXPECT_THAT(reading.problems, IsEmpty());
}

TEST(Settings, AnOlderFileGainsThePieceAndRumbleWhenTheyChange) {
    const std::string older = "[sound]\nmusic = 7\n[pad]\ndead_zone = 20\n";
    EXPECT_EQ(read(older).settings.sound.tune, std::nullopt);
    EXPECT_TRUE(read(older).settings.pad.rumble);
    const std::string chosen = updated(older, [](Settings& settings) {
        settings.sound.tune = Tune::snow;
        settings.pad.rumble = false;
    });
    EXPECT_THAT(chosen, AllOf(HasSubstr("tune = \"snow\""), HasSubstr("rumble = false")));
    EXPECT_THAT(updated(chosen, [](Settings& settings) { settings.sound.tune.reset(); }),
                HasSubstr("tune = \"auto\""));
    EXPECT_THAT(read("[sound]\ntune = 'jazz'").problems,
                ElementsAre(HasSubstr(R"(one of "auto", "garden", "shore")")));
}

TEST(Settings, AnOlderFileGainsTheLookWhenItChanges) {
    const std::string older = "[custom]\nfood = 3\n";
    EXPECT_EQ(read(older).settings.look, Look{});
    EXPECT_THAT(
        updated(older,
                [](Settings& settings) {
                    settings.look = {Colour::teal, Pattern::stars, Hat::top_hat, Dish::pear};
                    settings.unlock_all = true;
                }),
        AllOf(StartsWith(older + "\n[look]\n"), HasSubstr("colour = \"teal\""),
              HasSubstr("pattern = \"stars\""), HasSubstr("hat = \"top_hat\""),
              HasSubstr("food = \"pear\""), HasSubstr("unlock_all = true")));
}

TEST(Settings, ATrialsTargetIsANumberOrAll) {
    EXPECT_EQ(read("trial.target = 50").settings.trial.target, 50);
    EXPECT_EQ(read("trial.target = 'All'").settings.trial.target, max_food);
    EXPECT_THAT(updated("",
                        [](Settings& settings) {
                            settings.trial = {max_food, false, true, true};
                        }),
                AllOf(HasSubstr("target = \"all\""), HasSubstr("ghost = false"),
                      HasSubstr("same_food = true"), HasSubstr("show_keys = true")));
}

TEST(Settings, LetterCaseAndQuotedNumbersDoNotMatter) {
    const LoadedSettings loud = read(
        "VERSION = '1'\nLANGUAGE = 'RU'\nSKIN = 'NIGHT'\nPRESET = 'Garden '\n[SOUND]\nMUTED = "
        "TRUE\nMUSIC = '7'\n"
        "EFFECTS = 8.0\n[Keys]\nUP = 'KEYPAD 8'");
    const LoadedSettings clean = read(
        "language = 'ru'\nskin = 'night'\npreset = 'garden'\n[sound]\nmuted = true\nmusic = 7\n"
        "effects = 8\n[keys]\nup = ['Keypad 8']");
    EXPECT_THAT(loud.problems, IsEmpty());
    EXPECT_EQ(loud.settings, clean.settings);
    EXPECT_EQ(loud.settings.skin, "night");
}

TEST(Settings, ABadValueFallsBackAloneWithItsLineAndCause) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"sound.music = loud", "a value is a number"},
        {"sound.music = 101", "from 0 to 100"},
        {"sound.music = 0.5", "whole number"},
        {"sound.music = 4294967297", "from 0 to 100"},
        {"sound.muted = 'yes'", "true or false"},
        {"preset = 'huge'", R"("garden", "custom")"},
        {"preset = classic", "quotes"},
        {"language = 'fr'", R"("system", "en", "ru")"},
        {"custom.width = 1", "from 2 to 256"},
        {"custom.edges = ['wrap']", R"("wrap", "walls")"},
        {R"(skin = "C:\Users\me")", "single quotes"},
        {R"(skin = "D:\skins")", "single quotes"},
        {R"(skin = "C:\new")", "single quotes"},
        {"skin = “night”", "straight quotes"},
        {"keys.up = ['Up', 'M']", "M is already the key for mute"},
        {"keys.mute = 'W'", "W is already the key for up"},
        {"keys.up = ['I', 'i']", "I twice"},
        {"keys.pause = 'Esc'", "Escape always opens the menu"},
        {"keys.pause = 'Any'", "no key is called \"Any\""},
        {"keys.pause = []", "one or two keys"},
        {"trial.target = 0", R"(from 1 to 65536, or "all")"},
        {"look.hat = 'top hat'", R"(did you mean "top_hat"?)"},
        {"look.color = 'sky'", R"(did you mean "colour"?)"},
        {"look.food = 3", R"(one of "own", "cherries")"},
        {"version = 'one'", "whole number"},
    };
    Settings expected;
    expected.sound.effects = 1;
    expected.access.countdown = true;
    for (const auto& [line, cause] : cases) {
        const auto reading = read("sound.effects = 1\n" + line + "\naccess.countdown = true");
        EXPECT_EQ(reading.settings, expected) << line;
        EXPECT_THAT(reading.problems, ElementsAre(AllOf(StartsWith("f:2: "), HasSubstr(cause))));
    }
}

TEST(Settings, ADefaultThatComesBackTakesItsKeyBack) {
    const LoadedSettings reading = read("[keys]\npause = 'nothing'\nmute = 'Space'");
    EXPECT_EQ(reading.settings.keys, default_keys);
    EXPECT_THAT(reading.problems, ElementsAre(StartsWith("f:2: "), StartsWith("f:3: ")));
}

TEST(Settings, TheSmallestCustomBoardCanBePlayedWithTheMostFood) {
    const auto reading = read("preset = 'custom'\n[custom]\nwidth = 2\nheight = 2\nfood = 65536");
    EXPECT_EQ(Round(snake::Setup{reading.settings.rules()}).state().food.size(), 2U);
}

TEST(Settings, AnUpdateTouchesOnlyTheChangedValue) {
    const auto file = [](const std::string& music) {
        return "version = 7\nnew = 1979-05-27\n# caf\xE9\n[Sound]\nMUSIC  = " + music +
               "  # mine\neffects = 900\n???\n[[pets]]\nmusic = 1";
    };
    EXPECT_EQ(updated(file("5"), [](Settings& settings) { settings.sound.music = 100; }),
              file("100"));
    EXPECT_THAT(read("version = 7").problems, ElementsAre(HasSubstr("newer")));
}

TEST(Settings, AnUpdateFindsAPlaceInAnyFile) {
    for (const char* text :
         {"# only this", "[sound]", "[sound]\nmusic = loud\n[x]", "[sound\na = 1",
          "sound = { music = 1, x = 2 }", "sound.muted = true", "sound = 3",
          "[keys]\nup = [\n'I',\n]", "[keys]\nup = ['I'", "a = '''"}) {
        updated(text, [](Settings& settings) {
            settings.language = "en";
            settings.sound.music = 9;
            keys_of(settings, Action::up) = {Key::z};
        });
    }
}

TEST(Settings, AKeyChosenInTheGameOutlastsAClashInTheFile) {
    updated("[keys]\nup = ['Z', 'M']",
            [](Settings& settings) { keys_of(settings, Action::mute) = {Key::z}; });
    updated("[keys]\nmute = ['Z', 'W']", [](Settings& settings) {
        keys_of(settings, Action::up) = {Key::m};
        keys_of(settings, Action::mute) = {Key::tab};
    });
}

TEST(Settings, AWindowSqueezedByTheDesktopIsSavedAtItsLeastSize) {
    Settings settings;
    settings.window.width = 300;
    EXPECT_EQ(read(write_settings(settings, built_in)).settings.window.width, 640);
}

TEST(Settings, AnyKindOfSpaceIsASpaceButANameKeepsItsOwn) {
    const LoadedSettings odd = read(
        "name\u202F=\u00A0'A\u3000B'\npreset = 'garden\u00A0'\nmodes = 'bonus,\tfog'\n"
        "keys.up = ['Keypad\u00A08']\nsound.music = '7\t'");
    EXPECT_THAT(odd.problems, IsEmpty());
    EXPECT_EQ(odd.settings, read("name = 'A\u3000B'\npreset = 'garden'\nmodes = 'bonus,fog'\n"
                                 "keys.up = ['Keypad 8']\nsound.music = 7")
                                .settings);
    EXPECT_EQ(odd.settings.name, "A\u3000B");
}

TEST(Settings, ANearMissGetsAHintAndChangesNothing) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"[sound]\nmusik = 0", R"(f:2: sound.musik is no setting; did you mean "music"?)"},
        {"musik = 0", R"("music"? It belongs under [sound])"},
        {"[sounds]\nmusic = 0", R"("music"? It belongs under [sound])"},
        {"[windwo]\nwidth = 700", R"("width"? It belongs under [window])"},
        {"[window]\nfullscreen = true", R"("full_screen"?)"},
        {"[keys]\nskin = 'night'", R"("skin"? It belongs above all headings)"},
        {"preset = 'gardn'", R"(did you mean "garden"?)"},
        {"modes = 'portal'", R"(did you mean "portals"?)"},
    };
    for (const auto& [text, hint] : cases) {
        EXPECT_THAT(read(text).problems, ElementsAre(testing::EndsWith(hint)));
        EXPECT_EQ(read(text).settings, Settings{});
    }
    EXPECT_THAT(read("[sound]\nreverb = 3").problems, IsEmpty());
    EXPECT_THAT(read("version = 9\nmusik = 0").problems, ElementsAre(HasSubstr("newer")));
}

TEST(PadSettings, AButtonServesOneActionAndANeededOneIsNeverMissing) {
    const LoadedSettings loaded = read("[pad]\nboost = 'a'\npause = 'none'\nleft = 'x'\n");
    PadMap expected = default_buttons;
    expected[static_cast<std::size_t>(PadAction::left)] = PadButton::x;
    EXPECT_EQ(loaded.settings.pad.buttons, expected);
    EXPECT_THAT(loaded.problems, ElementsAre(HasSubstr("pad.pause"),
                                             HasSubstr("A is already the button for pause")));
}

TEST(PadSettings, AClashingLineInTheFileDoesNotUndoALaterChoice) {
    const std::string text = updated("[pad]\nboost = 'A'\n", [](Settings& settings) {
        settings.pad.buttons[static_cast<std::size_t>(PadAction::up)] = PadButton::a;
        settings.pad.buttons[static_cast<std::size_t>(PadAction::pause)] = PadButton::y;
        settings.pad.dead_zone = 25;
    });
    EXPECT_THAT(read(text).problems, IsEmpty());
}

TEST(Keys, AMisspeltOneGetsAHint) {
    EXPECT_THAT(read("[keys]\nboost = 'Left Shfit'").problems,
                ElementsAre(HasSubstr("Left Shift")));
}

TEST(SettingsText, ModesThatClashAreNamedAndStayInTheFile) {
    const std::string text = "name = \"Ann\"\nmodes = \"magnet,runaway\"\n";
    const LoadedSettings loaded = read(text);
    EXPECT_EQ(loaded.settings.name, "Ann");
    EXPECT_FALSE(loaded.settings.modes.any());
    EXPECT_THAT(loaded.problems, ElementsAre(AllOf(StartsWith("f:2:"), HasSubstr("its own way"))));
    EXPECT_THAT(updated(text, [](Settings& settings) { settings.name = "Bo"; }),
                HasSubstr("magnet,runaway"));
}

}  // namespace
}  // namespace snake::formats
