#include <algorithm>
#include <array>
#include <future>
#include <random>
#include <set>

#include <fmt/format.h>

#include "formats/picture_header.hpp"
#include "skins/picture_slots.hpp"
#include "skins/workshop.hpp"

#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/lsan_interface.h>
#endif

namespace snake::skins {
namespace {

using namespace std::string_literals;
using testing::AllOf;
using testing::HasSubstr;

constexpr gfx::Pixel red = 0xffff0000;
constexpr gfx::Pixel blue = 0xff0000ff;

std::string sample(std::string_view name) {
    return storage::read_file(fmt::format("{}/tests/skins/samples/{}", SNAKE_SOURCE_DIR, name),
                              4096);
}

std::string times(int count, std::string_view text) {
    std::string all;
    while (count-- > 0) {
        all += text;
    }
    return all;
}

std::string drawing(std::string_view shapes) {
    return fmt::format("<svg viewBox='0 0 100 100'>{}</svg>", shapes);
}

class Library : public test::Workshop {
protected:
    Library() { write("mine/skin.toml", "version = 1\nname = 'Mine'\n"); }

    std::vector<std::string> ids() {
        std::vector<std::string> found;
        for (const auto& choice : library.choices()) {
            found.push_back(choice.id);
        }
        return found;
    }
};

TEST_F(Library, ListsBuiltInSkinsThenTheFolderBrokenOnesIncluded) {
    write("broken/skin.toml", "[[");
    write("holiday/photo.png", "");
    write("notes.txt", "");
    write("Retro/skin.toml", "");
    std::vector<std::string> expected(built_in_ids.begin(), built_in_ids.end());
    expected.insert(expected.end(), {(folder / "Retro").string(), "broken", "mine"});
    EXPECT_EQ(ids(), expected);
    EXPECT_EQ(library.choices().back().name, "Mine");
    std::filesystem::remove_all(folder);
    EXPECT_EQ(ids().size(), built_in_ids.size());
}

TEST(BuiltInSkins, AreTheFoldersOfTheAssets) {
    std::set<std::string> folders;
    for (const auto& entry : entries_of(SNAKE_SOURCE_DIR "/assets/skins")) {
        folders.insert(entry.filename().string());
    }
    EXPECT_EQ(folders, std::set<std::string>(built_in_ids.begin(), built_in_ids.end()));
}

TEST(BuiltInSkins, HaveNoPictureThatIsNeverRead) {
    for (const auto& skin : entries_of(SNAKE_SOURCE_DIR "/assets/skins")) {
        for (const auto& file : entries_of(skin)) {
            if (file.extension() == ".svg") {
                EXPECT_EQ(
                    std::ranges::count(picture_slots, file.stem().string(), &PictureSlot::name), 1)
                    << file;
            }
        }
    }
}

TEST_F(Library, ABuiltInSkinIsNamedByItsManifest) {
    const SkinFinder finder(folder);
    EXPECT_THAT(finder.labels(),
                testing::Contains(testing::FieldsAre("contrast", "High contrast")));
    EXPECT_EQ(finder.open("Contrast").label.name, "High contrast");
}

TEST_F(Library, EveryWayToNameASkinGivesOneId) {
    for (const std::string& id : {"mine"s, "MINE"s, (folder / "mine/").string(),
                                  std::filesystem::relative(folder / "mine/skin.toml").string()}) {
        use("LCD");
        EXPECT_EQ(library.current().id, "lcd");
        use(id);
        EXPECT_EQ(library.current().id, "mine") << id;
    }
}

TEST_F(Library, TheExampleLoadsByItsPathAndJoinsTheChoices) {
    const std::string example = SNAKE_SOURCE_DIR "/docs/example-skin";
    use(example + "/../example-skin/head.svg");
    EXPECT_EQ(library.current().id, example);
    EXPECT_EQ(library.choices().back().name, "Caterpillar");
    EXPECT_EQ(stage.theme.head_cells, 1.3F);
    EXPECT_TRUE(stage.theme.has("background"));
}

TEST_F(Library, WhatIsLeftOutComesFromMeadow) {
    use("meadow");
    const gfx::Image apple = stage.pictures.render("apple", {20, 20});
    use("retro");
    EXPECT_FALSE(stage.pictures.render("apple", {20, 20}) == apple);
    use("mine");
    EXPECT_TRUE(stage.pictures.render("apple", {20, 20}) == apple);
    EXPECT_TRUE(stage.theme == ui::Theme{.sceneries = ui::Sceneries::hidden});
}

TEST_F(Library, EachBuiltInSkinPassesTheChecksOfAPlayersOwn) {
    for (const std::string_view id : built_in_ids) {
        if (id != base_skin) {
            EXPECT_EQ(refusal(SNAKE_SOURCE_DIR "/assets/skins/" + std::string(id)), "");
            EXPECT_THAT(library.current().warnings, testing::IsEmpty()) << id;
        }
    }
}

TEST_F(Library, OpensOnStorybook) {
    EXPECT_EQ(library.current().id, "storybook");
    EXPECT_TRUE(library.theme().has("title"));
}

TEST_F(Library, MeadowHasEveryExtraThatItClaims) {
    use("meadow");
    for (const std::string& name : stage.theme.extras) {
        EXPECT_THAT(stage.pictures.render(name, {32, 32}).pixels(),
                    testing::Contains(testing::Ne(0U)))
            << name;
    }
}

TEST_F(Library, ASkinsOwnColoursAreNotPaintedOverByMeadowsPictures) {
    for (const auto& [color, picture] : {std::pair{"window", "scenery_back_1"},
                                         {"board", "speck_1"},
                                         {"wall", "wall"},
                                         {"mortar", "edge"},
                                         {"dashes", "verge"}}) {
        write("mine/skin.toml", std::string("[colours]\n") + color + " = '#123456'");
        use("mine");
        EXPECT_TRUE(ui::Theme{}.has(picture));
        EXPECT_FALSE(stage.theme.has(picture)) << color;
    }
}

TEST_F(Library, ASkinsOwnPicturesAreShownAsDrawn) {
    for (const std::string name : {"wall", "body", "warp", "scenery_front_2"}) {
        write("mine/" + name + ".png", sample("blue_red.png"));
    }
    use("mine");
    EXPECT_EQ(stage.theme.wall_height_cells, 0);
    EXPECT_EQ(stage.theme.gloss, 0);
    EXPECT_EQ(stage.theme.warps, ui::Dye::undyed);
    EXPECT_FALSE(stage.theme.has("edge"));
    EXPECT_THAT(stage.theme.among(ui::front_scenery), testing::ElementsAre("scenery_front_2"));
}

TEST_F(Library, OneHeadFacesAllWaysWithoutMeadowsFace) {
    write("mine/Head-Down.PNG", sample("blue_red.png"));
    use("mine");
    EXPECT_FALSE(stage.theme.has("pupils") || stage.theme.has("mouth") || stage.theme.has("dazed"));
    EXPECT_EQ(stage.pictures.render("head_down", {20, 20}).at(10, 10), red);
    EXPECT_EQ(stage.pictures.render("head_down", {20, 20}).at(9, 10), blue);
    EXPECT_EQ(stage.pictures.render("head_left", {20, 20}).at(10, 15), red);
    EXPECT_EQ(stage.pictures.render("head_up", {20, 20}).at(5, 10), red);
    EXPECT_EQ(stage.pictures.render("head_right", {20, 20}).at(10, 5), red);
}

TEST_F(Library, ABackgroundIsCroppedAndATitleIsShownWhole) {
    write("mine/background.JPG", sample("wide.jpg"));
    write("mine/title.jpeg", sample("wide.jpg"));
    use("mine");
    const gfx::Pixel corner = stage.pictures.render("background", {50, 50}).at(0, 0);
    EXPECT_GT(corner & 0xffU, 240U);
    const gfx::Image title = stage.pictures.render("title", {64, 64});
    EXPECT_EQ(title.at(0, 0), 0U);
    EXPECT_GT(title.at(0, 32) >> 16U & 0xffU, 240U);
}

TEST_F(Library, PicturesOfAnyShapeRenderAtAnySize) {
    for (const auto& [width, height] : {std::pair{1, 4000}, {4000, 1}, {3, 2}, {90000, 90000}}) {
        for (const std::string_view name : {"head", "body", "background"}) {
            write(fmt::format("mine/{}.svg", name),
                  fmt::format("<svg viewBox='0 0 {0} {1}'><rect width='{0}' height='{1}'/></svg>",
                              width, height));
        }
        use("mine");
        for (const gfx::Size size : {gfx::Size{1, 1}, {300, 2}, {33, 200}}) {
            for (const std::string_view name : {"head_up", "body", "background"}) {
                EXPECT_EQ(stage.pictures.render(name, size).size(), size);
            }
        }
    }
}

TEST_F(Library, HandsOverTheSkinsSounds) {
    write("mine/Menu Move.WAV", sample("click.wav"));
    use("mine");
    EXPECT_EQ(sounds, (platform::SoundFiles{{"menu_move", sample("click.wav")}}));
    use("meadow");
    EXPECT_TRUE(sounds.empty());
}

TEST_F(Library, ReadsTheFileAsPeopleSaveIt) {
    std::filesystem::remove(folder / "mine/skin.toml");
    write("mine/Skin.TOML.txt",
          "\xef\xbb\xbfVersion = 1 \r\n[Style]\r\nMovement = 'STEP '\r\n[Colors]\r\nBoard = "
          "'#A0f'\r\n");
    use("mine");
    EXPECT_EQ(stage.theme.movement, ui::Movement::step);
    EXPECT_EQ(stage.theme.board, gfx::Color{0xaa00ff});
    EXPECT_EQ(stage.theme.board_alternate, stage.theme.board);
}

TEST_F(Library, ABrokenSkinIsRefusedByNameAndTheOldOneStays) {
    struct Case {
        std::string file;
        std::string bytes;
        std::string cause;
    };
    const std::string png = sample("blue_red.png");
    const std::vector<Case> cases{
        {"skin.toml", "version = 2\nsparkle = 1", ":1: version must be 1"},
        {"skin.toml", "\n[colours]\nboard = '#12345'", ":3: colours.board must be a colour"},
        {"skin.toml", "[colours]\nwindow = 'none'", "must be a colour"},
        {"skin.toml", "[style]\nbody = 'scales'", R"("tube" or "tiles")"},
        {"skin.toml", "[style]\nhead_size = 900", "50 to 200"},
        {"skin.toml", "[style]\nbodi = 'tube'", ":2: a skin has no setting style.bodi"},
        {"skin.toml", "[[", "1"},
        {"skin.toml", "My skin", ":1: 'My skin' cannot be read"},
        {"skin.toml", "[color]\nboard = '#123'", R"("board"? It belongs under [colors])"},
        {"skin.toml", "[style]\nbody = 'tile'", R"(did you mean "tiles"?)"},
        {"body.svg", "\xff\xfe<\0s\0v\0g\0"s, "saved as UTF-8"},
        // A header with no pixels behind it: the size alone must be the cause.
        {"body.png", png.substr(0, 16) + "\0\0\x10\x01\0\0\0\x02"s, "4097×2 pixels"},
        {"background.jpg", "\xff\xd8\xff\xe0\0\x02\xff\xc2\0\x11\x08\x20\0\0\x10"s, "16×8192"},
        {"body.png", png + std::string(std::size_t{16} << 20U, ' '), "over 16"},
        {"body.png", png.substr(0, 40), "cut short"},
        {"body.png", png.substr(0, 33) + "IEND", "damaged"},
        {"body.png", "", "not a PNG, JPEG or SVG"},
        {"body.svg", "<svg width='9' hei", "cut short"},
        {"body.svg", "<svg></svg>", "no size"},
        {"eat.wav", "words", ""},
    };
    use("retro");
    const gfx::Image head = stage.pictures.render("head_up", {16, 16});
    for (const auto& [file, bytes, cause] : cases) {
#ifdef __SANITIZE_ADDRESS__
        // SDL_image loses 16 bytes on such a file, from too deep for a suppression to name it.
        const auto excused =
            cause == "no size" ? std::make_unique<__lsan::ScopedDisabler>() : nullptr;
#endif
        std::filesystem::remove_all(folder / "bad");
        write("bad/skin.toml", "");
        write("bad/head.png", png);
        write(fmt::format("bad/{}", file), bytes);
        EXPECT_THAT(refusal("bad"), AllOf(HasSubstr(file), HasSubstr(cause)));
        EXPECT_EQ(library.current().id, "retro");
        EXPECT_EQ(library.theme().body, ui::BodyStyle::tiles);
        EXPECT_TRUE(stage.pictures.render("head_up", {16, 16}) == head);
    }
}

TEST_F(Library, SaysWhatIsNoSkin) {
    write("../letter.txt", "Dear");
    write("mine/body.png", sample("blue_red.png"));
    write("mine/body.svg", "");
    EXPECT_THAT(refusal(temp.path() / "letter.txt"), HasSubstr("letter.txt is no skin"));
    EXPECT_THAT(refusal("nowhere"), AllOf(HasSubstr("nowhere"), HasSubstr("midnight")));
    EXPECT_THAT(refusal(""), HasSubstr("no skin"));
    EXPECT_THAT(refusal("mine"), HasSubstr("body.png and body.svg"));
}

TEST_F(Library, AnyKindOfSpaceIsASpace) {
    write("mine/skin.toml", "name\u00A0=\t'A\u00A0B'\n[style]\nmovement = 'step\u00A0'");
    write("mine/game\u00A0over.png", sample("blue_red.png"));
    const Skin skin = SkinFinder(folder).open("mine\u00A0").skin;
    EXPECT_EQ(skin.name, "A\u00A0B");
    EXPECT_EQ(skin.theme.movement, ui::Movement::step);
    EXPECT_TRUE(skin.theme.has("game_over"));
}

TEST_F(Library, AFileThatLooksMisnamedGetsAHint) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"food.png", "apple.png"},    {"Backgruond.JPG", "background.jpg"},
        {"head.png.png", "head.png"}, {"gameover.svg", "game_over.svg"},
        {"tail.gif", "tail.png"},     {"music.mp3", "music.wav"},
        {"win.ogg", "victory.ogg"}};
    for (const auto& [file, meant] : cases) {
        write("mine/" + file, "");
        EXPECT_THAT(SkinFinder(folder).open("mine").skin.warnings,
                    testing::ElementsAre(testing::EndsWith(
                        fmt::format("{} is not used; did you mean \"{}\"?", file, meant))));
        std::filesystem::remove(folder / "mine" / file);
    }
    write("other/skin.txt", "");
    EXPECT_THAT(refusal("other"), HasSubstr(R"(did you mean "skin.toml"?)"));
    EXPECT_THAT(refusal("midnigth"), HasSubstr(R"(did you mean "midnight"?)"));
    EXPECT_THAT(refusal("mien"), HasSubstr(R"(did you mean "mine"?)"));
}

TEST_F(Library, OtherFilesPassInSilence) {
    for (const char* file : {"apple.png", "pattern_2.png", "food.png", "apple.gif", "head.xcf",
                             "preview.png", "readme.txt", "._head.png"}) {
        write("mine/"s + file, sample("blue_red.png"));
    }
    for (const std::string& id : ids()) {
        EXPECT_THAT(SkinFinder(folder).open(id).skin.warnings, testing::IsEmpty()) << id;
    }
}

TEST_F(Library, ADrawingThatIsTooMuchWorkIsRefusedWithItsCause) {
    const std::string line = "<path d='M0 5h99' stroke='red' ";
    const std::vector<std::pair<std::string, std::string>> cases{
        {times(60'000, "<circle r='.1'/>"), "too many shapes"},
        {times(2'000, "<rect width='99' height='99'/>"), "on top of each other"},
        {"<g transform='scale(99)'>" + times(2'000, "<rect width='1' height='1'/>") + "</g>",
         "on top of each other"},
        {times(2'000, line + "stroke-width='200'/>"), "on top of each other"},
        {"<path d='M0 0" + times(40'000, "l1 1-1-1") + "'/>", "tangled lines"},
        {line + "stroke-width='1e30' stroke-linecap='round'/>", "tangled lines"},
        {line + "stroke-dasharray='.00001'/>", "dashes"},
        {"<style>.a{stroke-dasharray:1e-4}</style>" + line + "class='a'/>", "dashes"},
        {"<path d='M1e7 5h2' stroke='red' style='stroke-dasharray: .1'/>", "dashes"},
        {"<style>.a{class:a}</style><g class='a'/>", "styles"},
        {"<style>.a{fill:red</style><g class='a'/>", "styles"},
    };
    for (const auto& [shapes, cause] : cases) {
        write("mine/background.svg", drawing(shapes));
        EXPECT_THAT(refusal("mine"), AllOf(HasSubstr("background.svg"), HasSubstr(cause)))
            << shapes.substr(0, 80);
    }
}

TEST(PictureWork, AnyJumbleOfADrawingIsJudged) {
    const std::vector<std::string> pieces{"<path d='M",
                                          "<g transform='",
                                          "'>",
                                          "' stroke='red' stroke-width='",
                                          "scale(",
                                          "rotate(",
                                          "' stroke-dasharray='",
                                          "<svg viewBox='",
                                          "0 ",
                                          "0 ",
                                          "5 ",
                                          "-3 ",
                                          "1e999 ",
                                          "1e-300 ",
                                          "a",
                                          "c",
                                          "h",
                                          "z",
                                          "</g>"};
    std::mt19937 random(1);
    for (int round = 0; round < 3000; ++round) {
        std::string shapes = "<path d='M0 0 ";
        for (int piece = 0; piece < 20; ++piece) {
            shapes += pieces[random() % pieces.size()];
        }
        try {
            const auto work = formats::check_picture("f", drawing(shapes + "'/>"), 256).work;
            ASSERT_TRUE(work.count() > 0 && work <= formats::most_picture_work) << shapes;
        } catch (const formats::InputError& error) {
            ASSERT_THAT(error.what(), HasSubstr("would take over")) << shapes;
        }
    }
}

TEST_F(Library, ARichDrawingOpensAndIsDrawnAsAPlainOneIs) {
    const std::string ground = "<rect width='100' height='100' fill='#00f'/>";
    write("mine/apple.svg",
          drawing(ground +
                  times(1'000,
                        "<path d='M10 10c20 0 9 20 20 20' fill='none' stroke='red' "
                        "stroke-dasharray='4 2' stroke-linecap='round'/>") +
                  "<rect x='50' width='50' height='100' fill='red'/>"));
    use("mine");
    const gfx::Image apple = stage.pictures.render("apple", {40, 40});
    EXPECT_EQ(apple.at(5, 30), blue);
    EXPECT_EQ(apple.at(30, 30), red);
}

TEST_F(Library, APngOrJpegThatIsTooMuchWorkIsRefused) {
    const std::string png = sample("blue_red.png");
    const std::string note = "\0\0\x20\0zTXt"s + std::string(0x2000 + 4, 'x');
    write("mine/body.png", png.substr(0, 33) + times(100, note) + png.substr(33));
    EXPECT_THAT(refusal("mine"), HasSubstr("too much packed text"));

    const std::string header = "\xff\xd8\xff\xc2\0\x08\x08\x10\0\x10\0\x01"s;
    const std::string scans = times(1000, "\xff\xda\0\x02"s);
    write("mine/body.png", header + scans + "\xff\xd9");
    EXPECT_THAT(refusal("mine"), HasSubstr("too many scans"));
    EXPECT_NO_THROW(formats::check_picture("f", header + "\xff\xd9" + scans, 256));
}

TEST_F(Library, AnEffectCannotHideItsLength) {
    std::string ogg = storage::read_file(SNAKE_SOURCE_DIR "/tests/audio/tone.ogg", 1 << 16);
    // Pages of 255 packets, which all say that the sound is one frame long.
    ogg += times(20, "OggS\0\0\x01"s + std::string(19, '\0') + '\xff' + std::string(510, '\x01'));
    write("mine/eat.ogg", ogg);
    EXPECT_THAT(refusal("mine"), HasSubstr("longer than 10 seconds"));
}

TEST_F(Library, AllFilesAreCheckedTogetherBeforeAnyIsDecoded) {
    write("mine/head.png", sample("blue_red.png").substr(0, 33) + "IEND");
    for (const char* name :
         {"apple", "banana", "grapes", "bonus", "slow", "twice", "pass", "trim"}) {
        write(fmt::format("mine/{}.svg", name),
              drawing(times(5'000, "<rect width='100' height='100'/>")));
    }
    EXPECT_THAT(refusal("mine"), HasSubstr("seconds together"));
}

TEST_F(Library, OpeningTellsItsProgressAndCanBeCancelled) {
    const SkinFinder finder(folder);
    std::vector<double> told;
    finder.open("retro", [&told](double fraction) { told.push_back(fraction); });
    EXPECT_TRUE(std::ranges::is_sorted(told));
    EXPECT_GT(std::set(told.begin(), told.end()).size(), 5U);
    EXPECT_EQ(told.front(), 0);
    EXPECT_EQ(told.back(), 1);

    struct Cancelled {};
    const auto cancel_midway = [](double fraction) {
        if (fraction > 0 && fraction < 1) {
            throw Cancelled{};
        }
    };
    EXPECT_THROW(finder.open("retro", cancel_midway), Cancelled);
}

TEST_F(Library, SkinsOpenOnOtherThreadsWhileOneIsDrawn) {
    write("mine/head.png", sample("blue_red.png"));
    write("mine/title.jpg", sample("wide.jpg"));
    write("mine/eat.wav", sample("click.wav"));
    use("retro");
    const gfx::Image apple = stage.pictures.render("apple", {20, 20});
    const SkinFinder finder(folder);
    const auto open = [&finder] { return finder.open("mine").skin; };
    std::array opening{std::async(std::launch::async, open), std::async(std::launch::async, open)};
    for (int frame = 0; frame < 20; ++frame) {
        EXPECT_TRUE(stage.pictures.render("apple", {20, 20}) == apple);
    }
    for (auto& skin : opening) {
        EXPECT_EQ(skin.get().pictures.at("head_right").render({20, 20}).at(10, 10), red);
    }
}

}  // namespace
}  // namespace snake::skins
