// The GPU painter against the CPU painter, on Mesa's emulated OpenGL.

#include <SDL_opengl.h>
#include <gtest/gtest.h>

#include "desktop/process.hpp"
#include "formats/player.hpp"
#include "gfx/gpu/gpu_painter.hpp"
#include "gfx/items.hpp"
#include "platform/display/presenter.hpp"
#include "platform/display/sdl_device.hpp"
#include "platform/display/window.hpp"
#include "platform/system.hpp"
#include "skins/skin_finder.hpp"
#include "tour/tour.hpp"

/// Mesa leaks, and is unloaded before the report, so no suppression can name it.
extern "C" int __lsan_is_turned_off() {  // NOLINT(readability-identifier-naming)
    return 1;
}

namespace snake::platform {
namespace {

using namespace std::chrono_literals;
using gfx::Rect;

/// An X server for SDL to draw on. It has only an abstract socket, since servers in other network
/// namespaces would take the same number and the same file.
class OwnDisplay {
public:
    OwnDisplay() {
        SDL_setenv("DISPLAY", (":" + server_.first_line()).c_str(), 1);
        SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "x11", SDL_HINT_OVERRIDE);
        SDL_SetHintWithPriority(SDL_HINT_RENDER_DRIVER, "opengl", SDL_HINT_OVERRIDE);
    }

private:
    desktop::Process server_{{{"Xvfb", "-displayfd", "1", "-screen", "0", "1280x1024x24",
                               "-noreset", "-nolisten", "tcp", "-nolisten", "unix"}}};
};

/// Mesa's emulator keeps the last frame in its back buffer.
gfx::Image read_pixels(SDL_Renderer& renderer, gfx::Size size) {
    gfx::Image image(size);
    const SDL_Rect area = to_sdl(Rect::of(size));
    EXPECT_EQ(
        SDL_RenderReadPixels(&renderer, &area, SDL_PIXELFORMAT_ARGB8888, image.pixels().data(),
                             size.width * static_cast<int>(sizeof(gfx::Pixel))),
        0);
    return image;
}

/// The two round differently, by a level or so for each layer.
constexpr int rounding = 6;

gfx::Pixel mean_around(const gfx::Image& image, gfx::Point place) {
    constexpr gfx::Size size{5, 5};
    gfx::Image part(size);
    part.copy(image, {2 - place.x, 2 - place.y}, Rect::of(size));
    return gfx::blurred(part, 2).at(2, 2);
}

bool is_alike_when_blurred(const gfx::Image& gpu, const gfx::Image& cpu, gfx::Point place) {
    constexpr int leeway = 28;  // A thin bright line, a quarter of a pixel too wide on each side.
    return gfx::difference(mean_around(gpu, place), mean_around(cpu, place)) <= leeway;
}

/// A tube may be drawn as triangles, which can shift its outline and its pattern within a pixel.
testing::AssertionResult look_alike(const gfx::Image& gpu, const gfx::Image& cpu,
                                    const gfx::Scene& scene) {
    const auto is_on_a_tube = [&scene](gfx::Point place) {
        return std::ranges::any_of(scene.items, [place](const gfx::SceneItem& item) {
            return std::holds_alternative<gfx::Tube>(item.shape) && item.visible.contains(place);
        });
    };
    for (int y = 0; y < cpu.size().height; ++y) {
        for (int x = 0; x < cpu.size().width; ++x) {
            const gfx::Pixel pixel = gpu.at(x, y);
            if (pixel != cpu.at(x, y) && gfx::difference(pixel, cpu.at(x, y)) > rounding &&
                !(is_alike_when_blurred(gpu, cpu, {x, y}) && is_on_a_tube({x, y}))) {
                return testing::AssertionFailure()
                       << fmt::format("at {}, {}: {:08x} on the GPU, {:08x} on the CPU", x, y,
                                      pixel, cpu.at(x, y));
            }
        }
    }
    return testing::AssertionSuccess();
}

void wear(test::Stage& stage, std::string_view id) {
    const desktop::TempFolder folder;
    skins::Skin skin = skins::SkinFinder(folder.path()).open(id).skin;
    stage.theme = skin.theme;
    stage.pictures.use(std::move(skin.pictures), skin.theme.letters);
    stage.painter.clear_caches();
}

/// The game's own window, told to use OpenGL.
class Gpu : public testing::Test {
protected:
    Gpu() {
        window.wait(read_clock());
        stage.viewport = window.viewport();
    }

    static SDL_Renderer& renderer() { return *SDL_GetRenderer(SDL_GL_GetCurrentWindow()); }

    /// `by_cpu` shares no cache with the window.
    testing::AssertionResult shows(const gfx::Scene& scene) {
        window.present(scene, stage.painter);
        if (!stage.painter.frame().pixels().empty()) {
            return testing::AssertionFailure() << "the CPU took over: " << SDL_GetError();
        }
        by_cpu.paint(scene);
        return look_alike(read_pixels(renderer(), scene.size), by_cpu.frame(), scene);
    }

    void use_skin(std::string_view id) {
        wear(stage, id);
        by_cpu.clear_caches();
    }

    gfx::Scene scene_of(test::Player& player) {
        return stage.scene([&player](ui::Canvas& canvas) { player.game->draw(canvas); });
    }

    static void lose_textures() {
        const auto remove = reinterpret_cast<decltype(&glDeleteTextures)>(
            SDL_GL_GetProcAddress("glDeleteTextures"));
        for (GLuint name = 1; name < 100; ++name) {
            remove(1, &name);
        }
    }

    OwnDisplay display;
    test::Stage stage;
    gfx::Painter by_cpu{stage.pictures, stage.fonts};
    Window window{{.width = 640, .height = 480}};
};

/// Takes only tiny textures, so that pictures are cut up and pages reused within a frame.
class CrampedDevice final : public gfx::Device {
public:
    explicit CrampedDevice(SDL_Renderer& renderer) : real_(renderer) {}

    int largest_texture_side() const override { return 64; }
    void begin_frame() override { real_.begin_frame(); }

    std::unique_ptr<gfx::Texture> make_texture(int side) override {
        return real_.make_texture(side);
    }

private:
    SdlDevice real_;
};

TEST_F(Gpu, DrawsEveryShapeAsTheCpuDoesWhateverTheLargestTexture) {
    SdlDevice roomy(renderer());
    CrampedDevice cramped(renderer());
    for (gfx::Device* device : std::initializer_list<gfx::Device*>{&roomy, &cramped}) {
        gfx::PlainResources resources;
        gfx::Painter cpu(resources, resources);
        gfx::GpuPainter gpu(cpu.compositor(), *device);
        constexpr gfx::Size size{200, 150};
        Random random(1);
        for (std::size_t trial = 0; trial < 30 * std::variant_size_v<gfx::Shape>; ++trial) {
            const std::size_t shape = trial % std::variant_size_v<gfx::Shape>;
            gfx::Scene scene{size, {gfx::item(Rect::of(size), gfx::Box{gfx::Color{0x6090c0}})}};
            for (int count = 0; count < 3; ++count) {
                scene.items.push_back(gfx::ItemMaker(gfx::any_numbers(random)).make(shape));
            }
            cpu.paint(scene);
            gpu.paint(scene);
            ASSERT_TRUE(look_alike(read_pixels(renderer(), size), cpu.frame(), scene))
                << "shape " << shape;
        }
    }
}

TEST_F(Gpu, FollowsAMatchInFogFromSkinToSkin) {
    snake::Setup setup{.rules = {.food = 4,
                                 .modes = {Mode::fog, Mode::portals, Mode::bricks},
                                 .versus = Versus::score_race}};
    formats::seat_players(setup, std::vector<formats::Player>(4, formats::BotKind::normal));
    test::Player player;
    player.game.reset();
    player.game.emplace(player.context, screens::RoundChoice{setup});
    player.press(ui::Key::space);
    player.wait(10s);
    for (const std::string_view id : skins::built_in_ids) {
        use_skin(id);
        for (int frame = 0; frame < 8; ++frame) {
            player.wait(30ms);
            ASSERT_TRUE(shows(scene_of(player))) << id;
        }
    }
    EXPECT_GT(player.state().steps, 50);
}

TEST_F(Gpu, DrawsAgainAfterLosingItsTextures) {
    use_skin(formats::default_skin);
    test::Player player;
    const gfx::Scene scene = scene_of(player);
    for (const Uint32 news : {SDL_RENDER_DEVICE_RESET, SDL_RENDER_TARGETS_RESET}) {
        ASSERT_TRUE(shows(scene));
        lose_textures();
        gfx::Scene other = scene;
        other.items.push_back(other.items.front());
        other.items.back().opacity = 1;
        ASSERT_FALSE(shows(other)) << "nothing was lost";

        SDL_Event event{};
        event.type = news;
        SDL_PushEvent(&event);
        window.wait(std::nullopt);
        EXPECT_TRUE(shows(other));
    }
}

TEST_F(Gpu, FollowsAResize) {
    use_skin(formats::default_skin);
    test::Player player;
    ASSERT_TRUE(shows(scene_of(player)));
    SDL_SetWindowSize(SDL_GL_GetCurrentWindow(), 1100, 700);
    window.wait(read_clock());
    // The emulator resizes its buffers only when a frame is shown.
    window.present({{1, 1}}, stage.painter);
    stage.viewport = window.viewport();
    ASSERT_EQ(stage.viewport.pixels, (gfx::Size{1100, 700}));
    EXPECT_TRUE(shows(scene_of(player)));
}

TEST_F(Gpu, PresentsAnUnchangedSceneOnlyWhenTheScreenMayHaveLostIt) {
    test::Player player;
    const gfx::Scene scene = scene_of(player);
    ASSERT_TRUE(shows(scene));
    SDL_RenderClear(&renderer());
    EXPECT_FALSE(shows(scene));

    SDL_Event event{};
    event.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_EXPOSED};
    SDL_PushEvent(&event);
    window.wait(std::nullopt);
    EXPECT_TRUE(shows(scene));
}

TEST_F(Gpu, GivesWayToTheCpuOnARendererThatCannotBlendItsTextures) {
    SDL_SetHintWithPriority(SDL_HINT_RENDER_DRIVER, "software", SDL_HINT_OVERRIDE);
    SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    const Handle<SDL_Window, SDL_DestroyWindow> plain(SDL_CreateWindow("", 0, 0, 640, 480, 0));
    const auto presenter = make_renderer_presenter(*plain, Drawing::on_gpu);
    ASSERT_NE(presenter, nullptr);
    test::Player player;
    const gfx::Scene scene = scene_of(player);
    EXPECT_NE(presenter->present(scene, stage.painter, false), Presented::failed);
    by_cpu.paint(scene);
    EXPECT_EQ(stage.painter.frame(), by_cpu.frame());
    EXPECT_TRUE(
        look_alike(read_pixels(*SDL_GetRenderer(plain.get()), scene.size), by_cpu.frame(), scene));
    EXPECT_EQ(presenter->present(scene, stage.painter, false), Presented::unchanged);
}

class GpuTour : public Gpu, public testing::WithParamInterface<test::Chapter> {};

TEST_P(GpuTour, ShowsEveryScreenAsTheCpuDoes) {
    use_skin(formats::default_skin);
    test::Tourist tourist("en", test::Device::keyboard,
                          [this](test::Player& player, std::string_view screen) {
                              EXPECT_TRUE(shows(scene_of(player))) << screen;
                              player.scene();  // The game takes input by what it last drew.
                          });
    GetParam().walk(tourist);
}

INSTANTIATE_TEST_SUITE_P(All, GpuTour,
                         testing::ValuesIn(test::chapters().begin(), test::chapters().end()),
                         [](const auto& chapter) { return std::string(chapter.param.name); });

}  // namespace
}  // namespace snake::platform
