#include <set>

#include <fmt/format.h>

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
        EXPECT_EQ(library.current(), "lcd");
        use(id);
        EXPECT_EQ(library.current(), "mine") << id;
    }
}

TEST_F(Library, TheExampleLoadsByItsPathAndJoinsTheChoices) {
    const std::string example = SNAKE_SOURCE_DIR "/docs/example-skin";
    use(example + "/../example-skin/head.svg");
    EXPECT_EQ(library.current(), example);
    EXPECT_EQ(library.choices().back().name, "Caterpillar");
    EXPECT_EQ(stage.theme.head_cells, 1.3F);
    EXPECT_TRUE(stage.theme.has("background"));
}

TEST_F(Library, WhatIsLeftOutComesFromMeadow) {
    const gfx::Image apple = stage.pictures.render("apple", {20, 20});
    use("retro");
    EXPECT_FALSE(stage.pictures.render("apple", {20, 20}) == apple);
    use("mine");
    EXPECT_TRUE(stage.pictures.render("apple", {20, 20}) == apple);
    EXPECT_TRUE(stage.theme == ui::Theme{});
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
        EXPECT_EQ(library.current(), "retro");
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

}  // namespace
}  // namespace snake::skins
