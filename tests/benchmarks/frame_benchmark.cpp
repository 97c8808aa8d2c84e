// The processor time of each frame of the whole game in its default skin: taking steps, building
// the scene and drawing it. The clock is made up, and there is no window.

#include <algorithm>
#include <ctime>
#include <numeric>

#include <benchmark/benchmark.h>

#include "formats/player.hpp"
#include "gfx/gpu/gpu_painter.hpp"
#include "screens/player.hpp"
#include "skins/skin_finder.hpp"
#include "snake/random.hpp"
#include "support/moves.hpp"

namespace snake {
namespace {

using namespace std::chrono_literals;

/// Stands in for SDL and a driver. It copies all that it is given, as they must, and draws nothing.
class CopyingDevice final : public gfx::Device {
public:
    int largest_texture_side() const override { return 4096; }
    void begin_frame() override { queued_.clear(); }

    std::unique_ptr<gfx::Texture> make_texture(int side) override {
        return std::make_unique<Page>(*this, side);
    }

    double draw_calls = 0;
    double uploaded_kib = 0;

private:
    class Page final : public gfx::Texture {
    public:
        Page(CopyingDevice& device, int side) : device_(device), pixels_({side, side}) {}

        void upload(gfx::Point corner, const gfx::Image& image) override {
            pixels_.copy(image, corner, gfx::Rect::of(pixels_.size()));
            device_.uploaded_kib += static_cast<double>(image.pixels().size_bytes()) / 1024;
        }

        void draw(std::span<const gfx::Vertex> triangles) override {
            device_.queued_.insert(device_.queued_.end(), triangles.begin(), triangles.end());
            ++device_.draw_calls;
        }

    private:
        CopyingDevice& device_;
        gfx::Image pixels_;
    };

    std::vector<gfx::Vertex> queued_;
};

struct Display {
    gfx::Size size;
    int hertz = 60;
    bool has_gpu = false;
};

double thread_milliseconds() {
    timespec time{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return static_cast<double>(time.tv_sec) * 1e3 + static_cast<double>(time.tv_nsec) / 1e6;
}

/// The game on a display, with a stopwatch on every frame but a window's first.
class Session {
public:
    Session(Display display, screens::RoundStart start) : display_(display) {
        skins::Skin skin =
            skins::SkinFinder(player_.folder.path()).open(formats::default_skin).skin;
        player_.stage.viewport = {display.size};
        player_.stage.theme = skin.theme;
        player_.stage.pictures.use(std::move(skin.pictures));
        player_.game.reset();
        player_.game.emplace(player_.context, std::move(start));
        player_.settle();
        draw();
    }

    const State& state() const { return player_.state(); }

    /// It is handled in the next frame.
    void press(ui::Key key) { presses_.push_back(key); }

    /// Plays on, unseen and untimed.
    void skip(Duration span) {
        handle_presses();
        player_.wait(span);
        draw();
    }

    void frame() {
        // No real clock is even, and an even one would show the same few pictures again and again.
        const Duration jitter(random_.below(1000) - 500);
        player_.now += Duration(1s) / display_.hertz + jitter;
        const double began = thread_milliseconds();
        handle_presses();
        player_.game->update(player_.now);
        draw();
        times_.push_back(thread_milliseconds() - began);
    }

    int frames_in(Duration span) const { return static_cast<int>(span * display_.hertz / 1s); }

    void play(Duration span) {
        for (int count = 0; count < frames_in(span); ++count) {
            frame();
        }
    }

    /// `phase` is where the round must have come to, or the frames were not the ones meant.
    void report(benchmark::State& run, Phase phase) {
        if (state().phase != phase) {
            run.SkipWithError("the round did not go as planned");
            return;
        }
        std::ranges::sort(times_);
        const auto frames = static_cast<double>(times_.size());
        run.SetIterationTime(std::reduce(times_.begin(), times_.end()) / frames / 1e3);
        run.counters["p99_ms"] = times_[times_.size() * 99 / 100];
        run.counters["worst_ms"] = times_.back();
        if (display_.has_gpu) {
            run.counters["draw_calls"] = device_.draw_calls / frames;
            run.counters["uploaded_KiB"] = device_.uploaded_kib / frames;
        }
    }

private:
    void handle_presses() {
        for (const ui::Key key : std::exchange(presses_, {})) {
            player_.game->handle(ui::KeyPress{key}, player_.now);
        }
    }

    void draw() {
        ui::Canvas canvas = player_.canvas();
        player_.game->draw(canvas);
        if (display_.has_gpu) {
            gpu_painter_.paint(canvas.scene());
            return;
        }
        gfx::Painter& painter = player_.stage.painter;
        for (const gfx::Rect rect : painter.paint(canvas.scene())) {
            window_.copy(painter.frame(), {}, rect);
        }
    }

    Display display_;
    test::Player player_;
    CopyingDevice device_;
    gfx::GpuPainter gpu_painter_{player_.stage.painter.compositor(), device_};
    gfx::Image window_{display_.has_gpu ? gfx::Size{} : display_.size};
    Random random_{1};
    std::vector<ui::Key> presses_;
    std::vector<double> times_;
};

screens::RoundChoice played_by(const Rules& rules, formats::BotKind kind, int seats) {
    Setup setup{.rules = rules, .seed = 1};
    formats::seat_players(setup, std::vector<formats::Player>(seats, kind));
    return {setup, true};
}

constexpr int full_side = 40;

/// It has followed a route over the whole board until it is this long.
screens::LoadedSave long_snake(int length) {
    Round round({.rules = {.board = {full_side, full_side}, .length = 1}, .seed = 1});
    round.play();
    while (round.state().snakes[0].length() < length) {
        round.press(0, test::tour_direction(round.state().steps, full_side));
        round.advance();
    }
    round.pause();
    return {std::move(round)};
}

/// One frame of following that route.
void tour_frame(Session& session) {
    const bool down = test::tour_direction(session.state().steps, full_side) == Direction::down;
    if (down != (session.state().snakes[0].heading == Direction::down)) {
        session.press(down ? ui::Key::down : ui::Key::right);
    }
    session.frame();
}

void classic_play(benchmark::State& run, Display display) {
    Session session(display, played_by({}, formats::BotKind::autopilot, 1));
    session.press(ui::Key::space);
    session.skip(60s);
    for ([[maybe_unused]] const auto iteration : run) {
        session.play(10s);
        session.report(run, Phase::playing);
    }
}

void nearly_full_board(benchmark::State& run, Display display) {
    Session session(display, long_snake(1550));
    session.press(ui::Key::space);
    session.skip(0s);
    for ([[maybe_unused]] const auto iteration : run) {
        for (int count = 0; count < session.frames_in(10s); ++count) {
            tour_frame(session);
        }
        session.report(run, Phase::playing);
    }
}

void eight_snakes_in_fog(benchmark::State& run, Display display) {
    const Rules rules{.food = max_seats / 2, .modes = {Mode::fog}, .versus = Versus::score_race};
    Session session(display, played_by(rules, formats::BotKind::normal, max_seats));
    session.press(ui::Key::space);
    session.skip(45s);
    for ([[maybe_unused]] const auto iteration : run) {
        session.play(10s);
        session.report(run, Phase::playing);
    }
}

void crowded_board(benchmark::State& run, Display display) {
    const Rules rules{.board = {256, 256}, .food = 20'000, .modes = {Mode::portals, Mode::runaway}};
    Session session(display, screens::RoundChoice{{.rules = rules, .seed = 1}, true});
    session.press(ui::Key::space);
    for ([[maybe_unused]] const auto iteration : run) {
        session.play(10s);
        session.report(run, Phase::playing);
    }
}

/// From the first key until the result card has settled.
void crash(benchmark::State& run, Display display) {
    const Rules rules{.edges = Edges::walls, .length = 12};
    Session session(display, screens::RoundChoice{{.rules = rules, .seed = 1}, true});
    session.press(ui::Key::space);
    for ([[maybe_unused]] const auto iteration : run) {
        session.play(5s);
        session.report(run, Phase::over);
    }
}

/// The last bite of a board that is then full, the confetti and the card.
void win(benchmark::State& run, Display display) {
    Session session(display, long_snake(full_side * full_side - 1));
    session.press(ui::Key::space);
    session.skip(0s);
    for ([[maybe_unused]] const auto iteration : run) {
        while (session.state().phase == Phase::playing) {
            tour_frame(session);
        }
        session.play(3s);
        session.report(run, Phase::won);
    }
}

/// For the first time, so that none of its pictures or texts is cached.
void opening_the_menu(benchmark::State& run, Display display) {
    Session session(display, screens::RoundChoice{{.seed = 1}, true});
    session.press(ui::Key::space);
    session.skip(1s);
    session.press(ui::Key::escape);
    for ([[maybe_unused]] const auto iteration : run) {
        session.play(250ms);
        session.report(run, Phase::paused);
    }
}

/// `Time` is the mean of a frame.
void add(const std::string& name, void (*scenario)(benchmark::State&, Display), Display display) {
    const std::string title = fmt::format("{}/{}x{}/{}", display.has_gpu ? "gpu" : "cpu",
                                          display.size.width, display.size.height, name);
    benchmark::RegisterBenchmark(title.c_str(), scenario, display)
        ->Iterations(1)
        ->UseManualTime()
        ->Unit(benchmark::kMillisecond);
}

void add_scenarios() {
    for (const Display display : {Display{{3840, 2160}, 144, true}, Display{{1920, 1080}}}) {
        add("classic_play", classic_play, display);
        add("nearly_full_board", nearly_full_board, display);
        add("eight_snakes_in_fog", eight_snakes_in_fog, display);
        add("crash", crash, display);
        add("win", win, display);
        add("opening_the_menu", opening_the_menu, display);
    }
    for (const bool has_gpu : {true, false}) {
        add("crowded_board", crowded_board, {{920, 720}, 60, has_gpu});
    }
}

}  // namespace
}  // namespace snake

int main(int argc, char** argv) {
    benchmark::Initialize(&argc, argv);
    snake::add_scenarios();
    benchmark::RunSpecifiedBenchmarks();
}
