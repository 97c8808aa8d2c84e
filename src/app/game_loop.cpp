#include "app/game_loop.hpp"

#include <random>

#include "app/state_log.hpp"
#include "gfx/painter.hpp"
#include "platform/fonts.hpp"
#include "platform/keyboard.hpp"
#include "platform/pictures.hpp"
#include "platform/window.hpp"
#include "screens/play_screen.hpp"

namespace snake::app {
namespace {

constexpr gfx::Size first_window_size{920, 720};

Time clock_now() {
    return std::chrono::time_point_cast<Duration>(std::chrono::steady_clock::now());
}

std::uint64_t fresh_seed() {
    return std::random_device{}();
}

/// Keeps frames on a steady beat. Input is drawn at once, between beats, and does not shift them.
class FramePacer {
public:
    Duration until_next(Time now, Duration interval) {
        if (next_ <= now) {
            next_ = std::max(next_ + interval, now);
        }
        return next_ - now;
    }

private:
    Time next_;
};

}  // namespace

void play(const PlayCommand& command) {
    StateLog log(command.log);
    platform::Window window(first_window_size);
    platform::Pictures pictures;
    platform::Fonts fonts;
    const platform::Keyboard keyboard;
    gfx::Painter painter(pictures, fonts);
    const ui::Theme theme;
    const ui::Bindings bindings;
    screens::PlayScreen screen({
        bindings,
        keyboard,
        [&command] {
            return Setup{command.rules, command.seed ? *command.seed : fresh_seed()};
        },
        [&log](const State& state) { log.write(state); },
    });

    FramePacer pacer;
    std::optional<Duration> timeout = Duration{0};
    while (true) {
        const std::vector<ui::Input> inputs = window.wait(timeout);
        const Time now = clock_now();
        // Input goes first, so that a press is never late for a step that the player has not seen.
        for (const ui::Input& input : inputs) {
            if (std::holds_alternative<ui::CloseRequest>(input)) {
                return;
            }
            const auto* press = std::get_if<ui::KeyPress>(&input);
            if (press != nullptr && bindings.action_of(*press) == ui::Action::full_screen) {
                window.toggle_full_screen();
            }
            screen.handle(input, now);
        }
        screen.update(now);

        ui::Canvas canvas(window.viewport(), theme, fonts);
        screen.draw(canvas);
        const std::vector<gfx::Rect> damage = painter.paint(canvas.scene());
        window.present(painter.frame(), damage);

        timeout.reset();
        if (screen.animating()) {
            timeout = pacer.until_next(now, window.frame_interval()) - (clock_now() - now);
        }
    }
}

}  // namespace snake::app
