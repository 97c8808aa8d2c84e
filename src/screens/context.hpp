#pragma once

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "bots/bot.hpp"
#include "career/prizes.hpp"
#include "formats/player.hpp"
#include "formats/problem.hpp"
#include "formats/progress.hpp"
#include "formats/replay/file.hpp"
#include "formats/settings/settings.hpp"
#include "match/tally.hpp"
#include "screens/playlist.hpp"
#include "storage/tickets.hpp"
#include "ui/bindings.hpp"
#include "ui/catalogue.hpp"
#include "ui/easel.hpp"
#include "ui/hud/notices.hpp"
#include "ui/rumble.hpp"
#include "ui/sound.hpp"
#include "ui/widgets.hpp"

namespace snake::career {
struct Career;
}

namespace snake::storage {
class Archive;
}

namespace snake::screens {

class HomeTiles;
class OwnRound;
struct NetworkScope;

using formats::Progress;

/// What the screens need from the world outside them.
class Host {
public:
    virtual ~Host() = default;

    /// `steps_up` raises it along the major scale, by `ui::most_steps_up` at most.
    virtual void play(ui::Sound sound, int steps_up = 0) = 0;
    virtual void rumble(ui::PadId pad, ui::Rumble rumble) = 0;
    virtual bool has_pad() const = 0;
    virtual void log(const State& state, bool opens_round) = 0;
    virtual void log_confirmed(const State& state, bool opens_round) = 0;  ///< Of a network game.
    virtual void copy_to_clipboard(const std::string& text) = 0;
    virtual std::string clipboard_text() = 0;
    virtual void open_folder(const std::filesystem::path& folder) = 0;
    virtual NetworkScope network_scope() = 0;
    virtual std::uint64_t random_number() = 0;
    virtual formats::Date date() = 0;

    /// Runs `job` off the frame thread, and has the game updated when it is done. It waits for
    /// `patience` at most, so that nothing flickers for a quick job.
    virtual void run_in_background(std::function<void()> job, Duration patience) = 0;
};

class Skins {
public:
    struct Choice {
        std::string id;  ///< A built-in skin's name, a folder's in the skins folder, or a path.
        std::string name;
    };

    struct Loaded {
        std::string id;
        std::string name;
        std::function<void()> show;  ///< Has the game look and sound like it.
        std::vector<std::string> warnings;
        std::function<std::unique_ptr<ui::Easel>()> make_easel;  ///< Any thread may call it.
    };

    virtual ~Skins() = default;

    /// The built-in skins, those in the skins folder, and the one in use.
    virtual std::vector<Choice> choices() = 0;

    /// Takes an id, or the path of a skin's folder or of a file in it. It changes nothing, and may
    /// run on any thread. Throws `formats::InputError`.
    virtual Loaded load(const std::string& id, const Progress& progress) = 0;

    virtual std::string folder() const = 0;

    void use(Loaded skin) {
        current_ = std::move(skin);
        current_.show();
    }

    /// The one in use, even while another is shown to try it on.
    const Loaded& current() const { return current_; }

private:
    Loaded current_;
};

/// What all screens share. They change `settings` freely; the app applies and saves the difference.
struct Context {
    Host& host;
    Skins& skins;
    storage::Archive& archive;
    std::filesystem::path player_folder;
    std::filesystem::path levels_folder = player_folder / "levels";
    std::filesystem::path tickets_folder = storage::tickets_folder(player_folder);
    std::filesystem::path shared_folder = player_folder / "shared";  ///< For what is passed on.
    const ui::Keyboard& keyboard;
    formats::Settings settings;
    std::string system_language;
    ui::Catalogue text;
    bots::ProgramBots programs;  ///< Those of the command line.
    ui::Notices notices;
    std::optional<ui::PadId> pad;  ///< Set while the last press came from a pad.
    bool by_mouse = false;         ///< Whether it was a click.
    Time last_press;
    OwnRound* round = nullptr;        ///< Set by `Game`.
    HomeTiles* home_tiles = nullptr;  ///< Likewise.
    Time now;
    std::vector<ui::PadId> seated_pads;      ///< Of the lobby's first pad seats, in order.
    match::Tally tally;                      ///< Of the local matches since the launch.
    std::vector<career::Prize> named_goals;  ///< On the latest result cards, the newest first.
    std::string host_password;
    std::map<std::string, std::string> passwords;  ///< Of the games joined, by address.
    Duration last_frame_took{0};
    Playlist playlist;

    formats::Tune tune() const { return settings.sound.tune.value_or(playlist.tune()); }

    /// What the player has earned. Until the rounds are counted, that is nothing.
    std::shared_ptr<const career::Career> career() const;

    /// Reads it afresh. For a code that is no language's, such as "system", follows the system.
    void use_language(const std::string& code);

    /// Opens the folder of a new file, and says with `key` where that is.
    void reveal(std::string_view key, const std::filesystem::path& file);

    /// Says in the player's language what has happened, and then gives the English detail.
    void warn(const formats::Problem& problem, ui::Notices::Cause cause = {});
    void warn_of_each(formats::Trouble trouble, const std::vector<std::string>& details);

    /// Returns false, and shows the cause, if `action` meets a bad file or an impossible setup.
    /// If it succeeds, the last such warning goes.
    bool attempt(formats::Trouble on_failure, const std::function<void()>& action);

    std::string key_label(ui::Key key) const;
    std::string button_label(ui::PadAction action) const;
    std::string start_over_button_label() const;

    /// Boost and rewind also say whether they are held or toggled.
    const std::string& action_name(ui::Action action) const;

    /// The key or pad button to name in a prompt.
    std::string prompt_label(ui::Action action) const;
    ui::Prompt prompt(std::string_view sentence_key, ui::Action action) const;
    std::string go_on_label() const;
    std::string_view menu_label() const { return pad ? "Start" : "Esc"; }

    /// Short enough for a player to pass on.
    std::uint64_t fresh_seed() const { return host.random_number() >> 32U; }

    /// In UTC.
    std::chrono::sys_days today() const {
        return std::chrono::floor<std::chrono::days>(host.date());
    }
};

ui::Accessibility accessibility_of(const formats::Settings& settings);

}  // namespace snake::screens
