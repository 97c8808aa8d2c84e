#pragma once

#include <functional>
#include <string>
#include <vector>

#include "desktop/temp_folder.hpp"
#include "screens/game.hpp"
#include "screens/play/current_round.hpp"
#include "stage/fake_keyboard.hpp"
#include "stage/stage.hpp"

namespace snake::test {

struct FakeHost : screens::Host {
    std::vector<ui::Sound> sounds;
    std::vector<int> steps_up;  ///< Of each sound.
    std::vector<std::pair<ui::PadId, ui::Rumble>> rumbles;
    bool pad_is_connected = false;
    std::string clipboard;
    std::vector<std::filesystem::path> opened_folders;
    State confirmed;  ///< The latest of a network game.
    std::uint32_t draws = 0;
    bool is_slow = false;  ///< Jobs then wait for `finish_slow_jobs`.
    std::vector<std::function<void()>> slow_jobs;
    formats::Date today{std::chrono::sys_days{std::chrono::year{2026} / 3 / 14} +
                        std::chrono::hours(12)};

    void play(ui::Sound sound, int steps) override {
        sounds.push_back(sound);
        steps_up.push_back(steps);
    }
    void rumble(ui::PadId pad, ui::Rumble rumble) override { rumbles.emplace_back(pad, rumble); }
    bool has_pad() const override { return pad_is_connected; }
    void log(const State& /*state*/, bool /*opens_round*/) override {}
    void log_confirmed(const State& state, bool /*opens_round*/) override { confirmed = state; }
    void copy_to_clipboard(const std::string& text) override { clipboard = text; }
    std::string clipboard_text() override { return clipboard; }
    void open_folder(const std::filesystem::path& folder) override {
        opened_folders.push_back(folder);
    }
    screens::NetworkScope network_scope() override;
    /// The high half, which seeds a round, is always 1.
    std::uint64_t random_number() override { return (std::uint64_t{1} << 32U) + ++draws; }
    formats::Date date() override { return today; }
    void run_in_background(std::function<void()> job, Duration patience) override;
    void finish_slow_jobs();
};

/// The skin "broken" cannot be used.
struct FakeSkins : screens::Skins {
    FakeSkins();

    std::string shown;

    std::vector<Choice> choices() override;
    Loaded load(const std::string& id, const screens::Progress& progress) override;
    std::string folder() const override { return "/home/player/.local/share/snake/skins"; }
};

/// Plays the whole game, with its real art and fonts, in the smallest window and by a made-up
/// clock.
struct Player {
    explicit Player(const Rules& rules = {}, const std::string& language = "en");

    /// Lets the archive answer, and draws.
    void settle();

    /// Like the real loop, draws after each input.
    void send(const ui::Input& input);
    void press(ui::Key key, int times = 1);
    void press(ui::PadButton button, int times = 1);
    void wait(Duration span);

    /// Closes the game and opens it again, as a launch without flags does.
    void relaunch();

    /// Clicks the topmost text that reads so, scrolling to it if need be.
    void click(const std::string& text);

    /// Opens the menu and clicks through the items with these catalogue keys.
    void open(std::initializer_list<std::string_view> keys);

    ui::Canvas canvas();
    gfx::Scene scene();
    std::vector<std::string> texts();
    std::optional<gfx::Rect> find(const std::string& text);

    const State& state() const { return game->state(); }

    /// Throws while a puzzle is on the board.
    screens::CurrentRound& round() const {
        return dynamic_cast<screens::CurrentRound&>(*context.round);
    }

    /// The scores that the current round competes with.
    storage::Category category() const;

    Time now{std::chrono::hours(1)};
    FakeHost host;
    FakeSkins skins;
    FakeKeyboard keyboard;
    Stage stage{{ui::smallest_window}};
    desktop::TempFolder folder;
    std::vector<std::string> problems;
    storage::Archive archive{
        folder.path(),
        [this](formats::Problem problem) { problems.push_back(std::move(problem.detail)); }, [] {}};
    screens::Context context;
    formats::Settings& settings = context.settings;
    std::optional<screens::Game> game;
};

}  // namespace snake::test
