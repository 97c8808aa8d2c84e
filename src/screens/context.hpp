#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "formats/settings/settings.hpp"
#include "net/address.hpp"
#include "storage/archive/archive.hpp"
#include "ui/bindings.hpp"
#include "ui/catalogue.hpp"
#include "ui/hud/notices.hpp"
#include "ui/sound.hpp"

namespace snake::screens {

/// How far a network game reaches. Tests keep to loopback.
struct Reach {
    net::Address hosts_at;
    bool lan = false;  ///< Whether games are announced and searched for.
};

/// What the screens need from the world outside them.
class Host {
public:
    virtual ~Host() = default;

    virtual void play(ui::Sound sound) = 0;
    virtual void log(const State& state, bool opens_round) = 0;
    virtual void log_confirmed(const State& state, bool opens_round) = 0;  ///< Of a network game.
    virtual void copy_to_clipboard(const std::string& text) = 0;
    virtual std::string clipboard_text() = 0;
    virtual Reach reach() = 0;
    virtual std::uint64_t random_number() = 0;
    virtual formats::Date date() = 0;
};

class Skins {
public:
    struct Choice {
        std::string id;  ///< A built-in skin's name, a folder's in the skins folder, or a path.
        std::string name;
    };

    virtual ~Skins() = default;

    /// The built-in skins, those in the skins folder, and the one in use.
    virtual std::vector<Choice> choices() = 0;

    /// Takes an id, or the path of a skin's folder or of a file in it.
    /// Throws `formats::InputError`, and then the old skin stays.
    virtual void use(const std::string& id) = 0;

    virtual const std::string& current() const = 0;
    virtual std::string folder() const = 0;
};

/// What a menu may know and ask of the round that lies under it.
class RoundInPlay {
public:
    virtual ~RoundInPlay() = default;

    virtual storage::Category category() const = 0;
    virtual bool is_saved_as(storage::SaveId save) const = 0;
    virtual bool is_finished() const = 0;
    virtual bool can_be_saved() const = 0;
    virtual void save_as(const std::string& name) = 0;
    virtual void note_deleted(storage::SaveId save) = 0;
};

/// The last choices for a match, which last until the game closes.
struct MatchPlan {
    struct Seat {
        std::string label;
        std::optional<ui::PadId> pad;
    };

    std::size_t board = 0;
    Versus versus = Versus::last_alive;
    int bouts = 3;
    int seconds = 90;
    Modes modes;
    std::vector<Seat> seats;
    std::string address;  ///< The last one typed.
};

/// What all screens share. They change `settings` freely; the app applies and saves the difference.
struct Context {
    Host& host;
    Skins& skins;
    storage::Archive& archive;
    std::filesystem::path levels_folder;
    const ui::Keyboard& keyboard;
    formats::Settings settings;
    std::string system_language;
    ui::Catalogue text;
    ui::Notices notices;
    std::optional<ui::PadId> pad;  ///< Set while the last press came from a pad.
    bool by_mouse = false;         ///< Whether it was a click.
    RoundInPlay* round = nullptr;  ///< Set by `Game`.
    Time now;
    MatchPlan match_plan;

    /// For a code that is none of the game's, such as "system", follows the system.
    void use_language(const std::string& code);

    /// Shows the cause if the skin is broken.
    void choose_skin(const std::string& id);

    std::string key_label(ui::Key key) const;

    /// The key or pad button to name in a prompt.
    std::string prompt_label(ui::Action action) const;
    std::string go_on_label() const;
    std::string_view menu_label() const { return pad ? "Start" : "Esc"; }

    /// Short enough for a player to pass on.
    std::uint64_t fresh_seed() const { return host.random_number() >> 32U; }
};

ui::Comfort comfort_of(const formats::Settings& settings);

}  // namespace snake::screens
