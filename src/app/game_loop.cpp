#include "app/game_loop.hpp"

#include <future>
#include <random>

#include "app/frame_pacer.hpp"
#include "app/inbox.hpp"
#include "app/likely_picture.hpp"
#include "app/skin_library.hpp"
#include "app/state_log.hpp"
#include "formats/input_error.hpp"
#include "gfx/painter.hpp"
#include "platform/art/fonts.hpp"
#include "platform/art/pictures.hpp"
#include "platform/audio/audio.hpp"
#include "platform/clipboard.hpp"
#include "platform/clock.hpp"
#include "platform/display/window.hpp"
#include "platform/input/keyboard.hpp"
#include "platform/locale.hpp"
#include "screens/game.hpp"
#include "screens/screens.hpp"
#include "storage/folder.hpp"
#include "storage/settings_file.hpp"

namespace snake::app {
namespace {

using platform::clock_now;

/// Joins the game to the machine. Members start in the order in which they are listed.
class App final : public screens::Host {
public:
    explicit App(const PlayCommand& command) : command_(command) {
        inbox_.on_post([this] { window_.wake(); });
        game_.continue_late(std::move(unfinished_));
        if (command.replay) {
            game_.update(clock_now());
            game_.watch(*command.replay);
        } else if (command.join) {
            join(*command.join);
        }
    }

    App(const App&) = delete;
    App& operator=(const App&) = delete;
    ~App() override {
        inbox_.on_post([] {});
    }

    void run() {
        FramePacer pacer;
        std::optional<Time> wake_at = clock_now();
        while (!game_.wants_to_quit()) {
            const auto inputs = window_.wait(wake_at);
            const Time now = clock_now();
            // Input goes first, so that no press is late for a step that the player has not seen.
            for (const ui::Input& input : inputs) {
                game_.handle(input, now);
            }
            for (std::string& problem : inbox_.take()) {
                context_.notices.warn(std::move(problem));
            }
            game_.update(now);
            apply_settings();
            window_.set_text_input(game_.takes_text());
            draw();
            wake_at = game_.animating() ? pacer.next_frame(now, window_.frame_interval())
                                        : game_.next_change();
        }
    }

    void play(ui::Sound sound) override { audio_.play(sound); }

    void log(const State& state, bool opens_round) override {
        if (!command_.join) {
            log_.write(state, opens_round);
        }
    }

    void log_confirmed(const State& state, bool opens_round) override {
        log_.write(state, opens_round);
    }

    void copy_to_clipboard(const std::string& text) override { platform::copy_to_clipboard(text); }

    std::string clipboard_text() override { return platform::clipboard_text(); }
    screens::Reach reach() override { return {{"0.0.0.0"}, true}; }

    std::uint64_t random_number() override {
        std::random_device device;
        return std::uint64_t{device()} << 32U | device();
    }

    formats::Date date() override {
        return std::chrono::floor<std::chrono::seconds>(std::chrono::system_clock::now());
    }

private:
    void join(net::ClientOptions options) {
        if (options.name.empty()) {
            options.name = saved_.name;
        }
        game_.update(clock_now());
        game_.open(screens::online_game(context_, std::move(options)));
    }

    /// A skin named by a flag is refused like any wrong flag; a stored one only gives way.
    SkinLibrary open_skins() {
        SkinLibrary skins(folder_ / "skins", pictures_, [this](const platform::SoundFiles& sounds) {
            new_sounds_ = sounds;
            painter_.forget();
        });
        try {
            skins.use(command_.skin.value_or(saved_.skin));
        } catch (const formats::InputError& error) {
            if (command_.skin) {
                throw;
            }
            inbox_.post(fmt::format("{}: {}", settings_file_.place_of("skin"), error.what()));
        }
        return skins;
    }

    /// Runs on its own thread while the window opens, and has the painter to itself till it is
    /// done.
    ui::Catalogue read_and_paint_ahead() {
        const std::array wishes{command_.language.value_or(saved_.language), system_language_};
        ui::Catalogue text(ui::best_language(wishes));
        // The screen's size is not known yet, and a stored size may be far beyond it.
        const gfx::Size size{std::min(saved_.window.width, 2560),
                             std::min(saved_.window.height, 1440)};
        ui::Canvas canvas({size}, skins_.theme(), fonts_, screens::comfort_of(saved_));
        draw_likely_picture(canvas, text,
                            command_.round ? command_.round->setup : Setup{saved_.rules()});
        painter_.paint(canvas.scene());
        return text;
    }

    /// A database that another program has locked must not hold up the first picture.
    screens::Opening first_round() {
        if (command_.round) {
            unfinished_ = {};
            return *command_.round;
        }
        const bool answered =
            unfinished_.wait_for(std::chrono::milliseconds(30)) == std::future_status::ready;
        return screens::opening(answered ? unfinished_.get() : std::nullopt, saved_);
    }

    void apply_settings() {
        formats::Settings& settings = context_.settings;
        if (settings.window.full_screen != saved_.window.full_screen) {
            window_.set_full_screen(settings.window.full_screen);
        } else if (const auto size = window_.resized_to()) {
            settings.window.width = size->width;
            settings.window.height = size->height;
        }
        if (const auto sounds = std::exchange(new_sounds_, std::nullopt)) {
            audio_.use(*sounds);
        }
        const formats::Settings::Sound& sound = settings.sound;
        audio_.set_volumes(sound.muted ? 0 : sound.effects, sound.muted ? 0 : sound.music);
        audio_.set_music(game_.wants_music());
        if (settings != saved_) {
            saved_ = settings;
            settings_file_.save(saved_);
        }
    }

    void draw() {
        ui::Canvas canvas(window_.viewport(), skins_.theme(), fonts_,
                          screens::comfort_of(context_.settings));
        game_.draw(canvas);
        const std::vector<gfx::Rect> dirty = painter_.paint(canvas.scene());
        window_.present(painter_.frame(), dirty);
    }

    const PlayCommand& command_;
    Inbox inbox_;
    StateLog log_{command_.log, inbox_.poster()};
    std::filesystem::path folder_ =
        command_.data_dir ? *command_.data_dir : storage::player_folder();
    storage::SettingsFile settings_file_{folder_, inbox_.poster()};
    formats::Settings saved_ = settings_file_.load();
    storage::Archive archive_{folder_, inbox_.poster(), [this] { inbox_.knock(); }};
    // Asked for now, so that the answer is found while the window opens.
    std::future<screens::Unfinished> unfinished_ = archive_.round_to_continue();
    platform::Pictures pictures_;
    platform::Fonts fonts_;
    gfx::Painter painter_{pictures_, fonts_};
    std::optional<platform::SoundFiles> new_sounds_;
    SkinLibrary skins_ = open_skins();  // Before the window, which a wrong --skin must not open.
    std::string system_language_ = ui::best_language(platform::preferred_languages());
    std::future<ui::Catalogue> text_ =
        std::async(std::launch::async, [this] { return read_and_paint_ahead(); });
    platform::Window window_{{saved_.window.width, saved_.window.height},
                             saved_.window.full_screen};
    platform::Audio audio_{inbox_.poster()};
    platform::Keyboard keyboard_;
    screens::Context context_{*this,     skins_, archive_,         folder_ / "levels",
                              keyboard_, saved_, system_language_, text_.get()};
    screens::Game game_{context_, first_round()};
};

}  // namespace

void play(const PlayCommand& command) {
    App(command).run();
}

}  // namespace snake::app
