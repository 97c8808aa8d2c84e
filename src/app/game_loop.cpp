#include "app/game_loop.hpp"

#include <algorithm>
#include <functional>
#include <future>
#include <random>
#include <string>
#include <utility>
#include <vector>

#include "app/log.hpp"
#include "app/problem_queue.hpp"
#include "app/skin_library.hpp"
#include "formats/input_error.hpp"
#include "gfx/painter.hpp"
#include "levels/challenges.hpp"
#include "platform/art/fonts.hpp"
#include "platform/art/pictures.hpp"
#include "platform/audio/audio.hpp"
#include "platform/display/window.hpp"
#include "platform/input/events.hpp"
#include "platform/system.hpp"
#include "programs/program.hpp"
#include "screens/board/board_frame.hpp"
#include "screens/game.hpp"
#include "screens/home_tiles.hpp"
#include "screens/languages.hpp"
#include "screens/loading.hpp"
#include "screens/online/online.hpp"
#include "screens/screens.hpp"
#include "screens/share/challenge.hpp"
#include "storage/files.hpp"
#include "storage/settings_file.hpp"
#include "ui/board/board_view.hpp"
#include "ui/board/scenery.hpp"

namespace snake::app {
namespace {

using formats::Problem;
using formats::Trouble;

template <typename Value>
bool is_ready_within(const std::future<Value>& answer, std::chrono::milliseconds time) {
    return answer.wait_for(time) == std::future_status::ready;
}

/// What a launch most likely opens on. Once that has been painted, the real first frame finds the
/// caches warm and most of its tiles unchanged.
void draw_warm_up_frame(ui::Canvas& canvas, const ui::Catalogue& text, screens::RoundChoice round) {
    screens::drop_unplayable_modes(round);
    const State state = initial_state(round.setup);
    const screens::BoardFrame frame{.moment = {state, state},
                                    .card = {.prompt = {text["card.start"], text["key.space"]}},
                                    .is_first_screen = true};
    const ui::Canvas::InScenery place(canvas, levels::scenery_of(round.setup));
    const ui::HudLayout layout =
        ui::lay_out_hud(canvas, state, screens::HomeTiles::room_above(canvas));
    ui::draw_scenery(canvas);
    ui::draw_board(canvas, frame.moment, layout.board);
    ui::draw_fringe(canvas, state.rules.edges, layout.board);
    screens::HomeTiles::draw_ahead(canvas, text);
    screens::draw_cards(
        canvas, text, frame, layout,
        ui::draw_hud(canvas, text, {.state = state, .shows_numbers = false}, layout));
}

/// Joins the game to the platform. Members start in the order in which they are listed.
class App final : public screens::Host {
public:
    explicit App(const PlayCommand& command) : command_(command) {
        problems_.set_wake([this] { window_.wake(); });
        problems_.post_each(Trouble::level_doubtful, command.warnings);
        game_.continue_late(std::move(unfinished_));
        if (command.replay) {
            game_.open(
                screens::loading_replay(context_, command.replay->content, command.replay->name));
        } else if (command.challenge) {
            game_.open(screens::loading_challenge(context_, *command.challenge));
        } else if (command.pack) {
            game_.open(screens::installing_pack(context_, *command.pack));
        } else if (command.join) {
            join(*command.join);
        } else if (screens::has_a_ticket(context_)) {
            context_.notices.tell(context_.text["online.can_rejoin"]);
        }
        if (!command.skin && !skins::is_built_in(saved_.skin)) {
            load_stored_skin();
        }
    }

    App(const App&) = delete;
    App& operator=(const App&) = delete;
    ~App() override {
        problems_.set_wake([] {});
    }

    void run() {
        platform::watch_for_stops();
        std::optional<Time> wake_at = read_clock();
        while (!game_.wants_to_quit()) {
            const auto inputs = window_.wait(wake_at);
            const Time now = read_clock();
            // Input goes first, so that no press is late for a step that the player has not seen.
            for (const ui::Input& input : inputs) {
                game_.handle(input, now);
            }
            for (const Problem& problem : problems_.take()) {
                context_.warn(problem);
            }
            game_.update(now);
            apply_settings();
            draw();
            window_.set_text_field(game_.text_field());
            window_.keep_display_awake(game_.keeps_display_awake());
            const Duration took = read_clock() - now;
            context_.last_frame_took = platform::was_stopped() ? Duration{} : took;
            wake_at = game_.animating() ? window_.next_frame() : game_.next_change();
        }
    }

    void play(ui::Sound sound, int steps_up) override { audio_.play(sound, steps_up); }
    void rumble(ui::PadId pad, ui::Rumble rumble) override { window_.rumble(pad, rumble); }
    bool has_pad() const override { return window_.has_pad(); }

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
    void open_folder(const std::filesystem::path& folder) override {
        platform::open_folder(folder);
    }
    screens::NetworkScope network_scope() override { return {{"0.0.0.0"}, true}; }

    std::uint64_t random_number() override {
        std::random_device device;
        return std::uint64_t{device()} << 32U | device();
    }

    formats::Date date() override { return platform::date_now(); }

    void run_in_background(std::function<void()> job, Duration patience) override {
        std::erase_if(jobs_,
                      [](const std::future<void>& other) { return is_ready_within(other, {}); });
        jobs_.push_back(std::async(std::launch::async, [this, job = std::move(job)] {
            job();
            problems_.wake();
        }));
        jobs_.back().wait_for(patience);
    }

private:
    void join(net::ClientOptions options) {
        if (options.name.empty()) {
            options.name = saved_.name;
        }
        game_.update(read_clock());
        game_.open(screens::online_game(context_, std::move(options)));
    }

    /// A skin named by a flag is refused like any wrong flag, so it must load before the window
    /// opens.
    std::future<ui::Catalogue> start_warm_up() {
        const std::string id = command_.skin.value_or(saved_.skin);
        if (id != skins_.current().id && (command_.skin || skins::is_built_in(id))) {
            skins_.use(skins_.load(id, [](double /*share*/) {}));
            problems_.post_each(Trouble::skin_doubtful, skins_.current().warnings);
        }
        return std::async(std::launch::async, [this] { return load_text_and_warm_up(); });
    }

    /// A broken one gives way to the default.
    void load_stored_skin() {
        auto load = [this, id = saved_.skin, place = settings_file_.place_of("skin"),
                     fallback = skins_.current()](const screens::Progress& progress) {
            try {
                screens::Skins::Loaded skin = skins_.load(id, progress);
                problems_.post_each(Trouble::skin_doubtful, skin.warnings);
                return skin;
            } catch (const formats::InputError& error) {
                problems_.post({Trouble::skin_refused, fmt::format("{}: {}", place, error.what())});
                return fallback;
            }
        };
        game_.open(screens::loading_stored_skin(context_, std::move(load)));
    }

    screens::RoundChoice first_round() const {
        return command_.round.value_or(screens::RoundChoice{{saved_.rules()}});
    }

    /// Runs on its own thread while the window opens, and has the painter to itself till it is
    /// done.
    ui::Catalogue load_text_and_warm_up() {
        const std::array wishes{command_.language.value_or(saved_.language), system_language_};
        ui::Catalogue text = screens::load_language(
            folder_, screens::best_language(folder_, wishes), problems_.reporter());
        // The screen's size is not known yet, and a stored size may be far beyond it.
        const gfx::Size size{std::min(saved_.window.width, 2560),
                             std::min(saved_.window.height, 1440)};
        ui::Canvas canvas({size}, skins_.theme(), fonts_, screens::accessibility_of(saved_));
        canvas.look = saved_.look;
        draw_warm_up_frame(canvas, text, first_round());
        painter_.paint(canvas.scene());
        return text;
    }

    /// A database that another program has locked must not hold up the first frame.
    screens::UnfinishedRound unfinished_round() {
        if (command_.round || command_.challenge) {
            unfinished_ = {};
            return std::nullopt;
        }
        return is_ready_within(unfinished_, std::chrono::milliseconds(30)) ? unfinished_.get()
                                                                           : std::nullopt;
    }

    void apply_settings() {
        formats::Settings& settings = context_.settings;
        if (settings.window.full_screen != saved_.window.full_screen) {
            window_.set_full_screen(settings.window.full_screen);
        }
        settings.window = window_.placement();
        window_.set_stick_dead_zone(settings.pad.dead_zone);
        if (const auto sounds = std::exchange(new_sounds_, std::nullopt)) {
            audio_.use(*sounds);
        }
        const formats::Settings::Sound& sound = settings.sound;
        audio_.set_volumes(sound.muted ? 0 : sound.effects, sound.muted ? 0 : sound.music);
        audio_.set_tune(context_.tune());
        audio_.set_music(game_.wants_music());
        if (settings != saved_) {
            saved_ = settings;
            settings_file_.save(saved_);
        }
    }

    void draw() {
        ui::Canvas canvas(window_.viewport(), skins_.theme(), fonts_,
                          screens::accessibility_of(context_.settings));
        game_.draw(canvas);
        window_.present(canvas.scene(), painter_);
    }

    const PlayCommand& command_;
    ProblemQueue problems_;
    // First, so that they start up while the window opens and hold none of our files.
    programs::Programs programs_{command_.programs, std::nullopt,
                                 problems_.reporter(Trouble::bot_failed)};
    StateLog log_{command_.log, problems_.reporter(Trouble::log_stopped)};
    std::filesystem::path folder_ =
        command_.data_dir ? *command_.data_dir : storage::player_folder();
    storage::SettingsFile settings_file_{folder_, problems_.reporter()};
    formats::Settings saved_ = settings_file_.load();
    storage::Archive archive_{folder_, problems_.reporter(), [this] { problems_.wake(); }};
    // Asked for now, so that the answer is found while the window opens.
    std::future<screens::UnfinishedRound> unfinished_ = archive_.round_to_continue();
    platform::SkinPictures pictures_;
    platform::Fonts fonts_;
    gfx::Painter painter_{pictures_, fonts_};
    std::optional<platform::SoundFiles> new_sounds_;
    SkinLibrary skins_{folder_ / "skins", pictures_, fonts_,
                       [this](const platform::SoundFiles& sounds) {
                           new_sounds_ = sounds;
                           painter_.clear_caches();
                       }};
    std::string system_language_ = screens::best_language(folder_, platform::preferred_languages());
    std::future<ui::Catalogue> text_ = start_warm_up();
    platform::Window window_{saved_.window};
    platform::Audio audio_{problems_.reporter(Trouble::sound_refused)};
    platform::SystemKeyboard keyboard_;
    screens::Context context_{.host = *this,
                              .skins = skins_,
                              .archive = archive_,
                              .player_folder = folder_,
                              .keyboard = keyboard_,
                              .settings = saved_,
                              .system_language = system_language_,
                              .text = text_.get(),
                              .programs = programs_.bots()};
    std::vector<std::future<void>> jobs_;  // Before the game, whose end cancels them.
    screens::Game game_{context_, first_round(), unfinished_round()};
};

}  // namespace

void play(const PlayCommand& command) {
    App(command).run();
}

}  // namespace snake::app
