#include "skins/workshop.hpp"
#include "snake/step.hpp"
#include "storage/own_files.hpp"
#include "support/picture.hpp"
#include "ui/board/board_view.hpp"

namespace snake::skins {
namespace {

using Starters = test::Workshop;

TEST_F(Starters, TheFullCopyIsTheDefaultSkinUnderAnotherName) {
    const ui::Theme built_in = library.theme();
    storage::start_skin(temp.path(), storage::StartingSkin::full);
    use("my-skin");
    EXPECT_EQ(library.theme(), built_in);
    EXPECT_EQ(library.current().name, "my-skin");
    EXPECT_THAT(library.current().warnings, testing::IsEmpty());
}

TEST_F(Starters, FourPicturesJoinUpAtEveryKindOfCornerWithAnEmptyManifest) {
    storage::start_skin(temp.path(), storage::StartingSkin::simple);
    write("my-skin/skin.toml", "");
    use("my-skin");
    State state =
        test::state_from({".>v.>v..", ".^v.^v..", ">^>>^v..", "v<.v<<..", "v^<<....", ">>>A...."});
    const State before = state;
    take_step(state);
    const auto layout = ui::BoardLayout::fit(state.grid.size(), {0, 0, 512, 384}, 0);
    const gfx::Image& picture = stage.paint([&](ui::Canvas& canvas) {
        ui::draw_board(canvas, {before, state, 0.5F}, layout);
    });
    const auto is_violet = [&picture](gfx::Vec point) {
        return picture.at(point.rounded().x, point.rounded().y) == 0xff9a63e8;
    };

    // On both sides of each joint, the body is as wide as where it runs straight.
    const auto& body = state.snakes.front().body;
    for (std::size_t index = 0; index + 1 < body.size(); ++index) {
        const gfx::Vec way = ui::vector_of(body[index].entered);
        const gfx::Vec joint = layout.centre_of(body[index].cell) - way * 32;
        for (const float along : {-2.F, 2.F}) {
            for (const float across : {-16.F, 0.F, 16.F}) {
                EXPECT_TRUE(is_violet(joint + way * along + way.normal() * across))
                    << "segment " << index;
            }
        }
    }
}

TEST_F(Starters, ASkinWithABendStillGlidesIfItSaysSoOrIsATube) {
    storage::start_skin(temp.path(), storage::StartingSkin::simple);
    for (const std::string style : {"movement = 'glide'", "body = 'tube'"}) {
        write("my-skin/skin.toml", "[style]\n" + style);
        use("my-skin");
        EXPECT_EQ(library.theme().movement, ui::Movement::glide) << style;
    }
}

}  // namespace
}  // namespace snake::skins
