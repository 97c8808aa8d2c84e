#include <set>

#include "assets/assets.hpp"
#include "formats/names.hpp"
#include "gfx/oklab.hpp"
#include "skins/workshop.hpp"
#include "support/picture.hpp"
#include "ui/board/board_view.hpp"
#include "ui/board/scenery.hpp"
#include "ui/board/thumbnail.hpp"
#include "ui/sceneries.hpp"

namespace snake::skins {
namespace {

constexpr std::array all_places{Scenery::garden, Scenery::shore, Scenery::wood,
                                Scenery::town,   Scenery::snow,  Scenery::ruins};

gfx::Oklab mean_of(const gfx::Image& image, gfx::Rect area) {
    gfx::Image part(area.size());
    part.copy(image, {-area.x, -area.y}, gfx::Rect::of(area.size()));
    std::uint32_t rgb = 0;
    for (const unsigned shift : {0U, 8U, 16U}) {
        std::size_t sum = 0;
        for (const gfx::Pixel pixel : part.pixels()) {
            sum += pixel >> shift & 0xffU;
        }
        rgb |= static_cast<std::uint32_t>(sum / part.pixels().size()) << shift;
    }
    return gfx::Oklab{gfx::Color{rgb}};
}

class Places : public test::Workshop {
protected:
    Places() { stage.viewport.pixels = {320, 240}; }

    static State maze(Edges edges = Edges::walls) {
        return test::state_from({"......#", "...##..", ".......", ".>A...."}, edges);
    }

    gfx::Image board_in(std::optional<Scenery> place, const State& state = maze()) {
        return stage.paint([&](ui::Canvas& canvas) {
            const ui::Canvas::InScenery there(canvas, place);
            ui::draw_scenery(canvas);
            ui::draw_board(canvas, {state, state}, layout);
        });
    }

    const ui::BoardLayout layout{{60, 60, 224, 128}, 32, 12};
};

TEST_F(Places, EachHasItsOwnGroundWallsAndSurroundings) {
    std::vector frames{board_in(std::nullopt)};
    for (const Scenery place : all_places) {
        const gfx::Image frame = board_in(place);
        for (const gfx::Image& other : frames) {
            const auto apart = [&](gfx::Rect area) {
                return distance(mean_of(frame, area), mean_of(other, area));
            };
            EXPECT_GT(apart(layout.rect_of({5, 3})), 0.005F) << formats::scenery_names[place];
            EXPECT_GT(apart(layout.rect_of({3, 1})), 0.02F) << formats::scenery_names[place];
            EXPECT_GT(apart({0, 0, 320, 40}), 0.02F) << formats::scenery_names[place];
        }
        frames.push_back(frame);
    }
}

TEST_F(Places, TheGroundIsFarLighterThanTheWallsAndTheSurroundings) {
    for (const Scenery place : all_places) {
        const gfx::Image frame = board_in(place);
        const float ground = mean_of(frame, layout.rect_of({5, 3})).lightness;
        EXPECT_GT(ground, 0.8F) << formats::scenery_names[place];
        for (const gfx::Rect darker : {layout.rect_of({3, 1}), gfx::Rect{0, 0, 320, 40}}) {
            EXPECT_LT(mean_of(frame, darker).lightness, ground - 0.12F)
                << formats::scenery_names[place];
        }
    }
}

TEST_F(Places, AWrappingEdgeLooksOtherwiseThanASolidOne) {
    for (const Scenery place : all_places) {
        const gfx::Image solid = board_in(place);
        const gfx::Image open = board_in(place, maze(Edges::wrap));
        const gfx::Rect rim{layout.rect.x + 40, layout.rect.y - 12, 96, 12};
        float apart = 0;
        for (int y = rim.y; y < rim.y + rim.height; ++y) {
            for (int x = rim.x; x < rim.x + rim.width; ++x) {
                apart += distance(mean_of(solid, {x, y, 1, 1}), mean_of(open, {x, y, 1, 1}));
            }
        }
        EXPECT_GT(apart / static_cast<float>(rim.width * rim.height), 0.05F)
            << formats::scenery_names[place];
    }
}

TEST_F(Places, WaterAtTheEdgeJoinsTheSeaWithNoBankBetween) {
    const gfx::Image frame = board_in(Scenery::shore);
    const gfx::Rect water = layout.rect_of({6, 0});
    const gfx::Rect mouth{water.right() - 8, water.y - 4, 8, 8};
    const gfx::Oklab sea{ui::dressed({}, Scenery::shore).window};
    EXPECT_LT(distance(mean_of(frame, mouth), sea), 0.05F);
    EXPECT_GT(distance(mean_of(frame, mouth.moved(-3 * layout.cell, 0)), sea), 0.25F);
}

TEST_F(Places, OnePaintedAfterOthersIsAsIfItWereTheFirst) {
    const gfx::Image plain = board_in(std::nullopt);
    const gfx::Image snow = board_in(Scenery::snow);
    board_in(Scenery::ruins);
    EXPECT_TRUE(board_in(Scenery::snow) == snow);
    EXPECT_TRUE(board_in(std::nullopt) == plain);
    stage.painter.clear_caches();
    EXPECT_TRUE(board_in(Scenery::snow) == snow);
}

TEST_F(Places, OnlyThePaintedSkinsWearThem) {
    const auto wears = [this](const std::string& id) {
        use(id);
        bool worn = false;
        stage.scene([&](ui::Canvas& canvas) {
            const ui::Canvas::InScenery there(canvas, Scenery::wood);
            worn = canvas.theme() != stage.theme;
        });
        return worn;
    };
    for (const std::string_view id : built_in_ids) {
        EXPECT_EQ(wears(std::string(id)), id == "storybook" || id == "meadow") << id;
    }
    write("old/skin.toml", "");
    write("willing/skin.toml", "[style]\nsceneries = \"shown\"\n");
    write("wrong/skin.toml", "[style]\nsceneries = \"yes\"\n");
    EXPECT_FALSE(wears("old"));
    EXPECT_TRUE(wears("willing"));
    EXPECT_THAT(refusal("wrong"),
                testing::HasSubstr(R"(:2: style.sceneries must be "shown" or "hidden")"));
}

TEST_F(Places, OneWithinAnotherEndsWithItsScope) {
    stage.scene([this](ui::Canvas& canvas) {
        const ui::Canvas::InScenery outer(canvas, Scenery::town);
        {
            const ui::Canvas::InScenery nowhere(canvas, std::nullopt);
            EXPECT_TRUE(canvas.theme() == stage.theme);
        }
        EXPECT_EQ(canvas.theme().scenery, Scenery::town);
    });
}

TEST_F(Places, AThumbnailShowsItsPlaceAndKeepsToItsArea) {
    const State state = maze();
    for (const gfx::Rect area : {gfx::Rect{50, 50, 120, 70}, gfx::Rect{50, 50, 30, 20}}) {
        std::set<gfx::Pixel> grounds;
        for (const Scenery place : all_places) {
            const auto draw = [&](ui::Canvas& canvas) {
                const ui::Canvas::InScenery there(canvas, place);
                ui::draw_thumbnail(canvas, state, area);
            };
            grounds.insert(stage.paint(draw).at(area.centre().x + 4, area.centre().y + 3));
            const gfx::Scene scene = stage.scene(draw);
            for (const gfx::SceneItem& item : std::span(scene.items).subspan(1)) {
                EXPECT_EQ(item.visible.intersection(area.grown(2)), item.visible);
            }
        }
        EXPECT_EQ(grounds.size(), all_places.size());
    }
}

TEST_F(Places, EveryPictureIsSmallAndCanBeDrawn) {
    for (const assets::File& file : assets::all()) {
        if (file.path.starts_with("sceneries/")) {
            const gfx::Image image =
                stage.pictures.render(file.path.substr(0, file.path.rfind('.')), {24, 24});
            EXPECT_THAT(image.pixels(), testing::Contains(testing::Ne(0U))) << file.path;
            EXPECT_LT(file.bytes.size(), 8000U) << file.path;
        }
    }
}

}  // namespace
}  // namespace snake::skins
