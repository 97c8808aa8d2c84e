#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include "formats/keys.hpp"
#include "formats/look.hpp"
#include "formats/pad_buttons.hpp"
#include "formats/player.hpp"
#include "formats/tunes.hpp"
#include "snake/rules.hpp"

namespace snake::formats {

inline constexpr std::string_view system_language = "system";
inline constexpr std::string_view default_skin = "storybook";
inline constexpr std::string_view custom_preset = "custom";

inline constexpr std::size_t max_name_length = 20;
inline constexpr std::size_t max_address_length = 260;

/// All that the player has chosen. The defaults are those of a first launch.
struct Settings {
    struct Window {
        int width = 920;  ///< In desktop points, when neither full screen nor maximised.
        int height = 720;
        bool full_screen = false;
        bool maximised = false;  ///< When not in full screen.

        bool operator==(const Window&) const = default;
    };

    struct Sound {
        int effects = 80;  ///< 0 to 100.
        int music = 50;
        bool muted = false;
        std::optional<Tune> tune;  ///< With none, the game picks.

        bool operator==(const Sound&) const = default;
    };

    struct Access {
        bool reduced_motion = false;
        bool large_text = false;
        bool two_button_steering = false;
        bool countdown = false;
        bool step_by_step = false;
        bool crash_grace = false;
        bool boost_toggle = false;  ///< One press starts it and another ends it.
        bool rewind_toggle = false;

        bool operator==(const Access&) const = default;
    };

    struct Pad {
        static constexpr int least_dead_zone = 10;
        static constexpr int most_dead_zone = 90;

        PadMap buttons = default_buttons;
        int dead_zone = 50;  ///< The percentage of its travel within which the stick does nothing.
        bool rumble = true;

        bool operator==(const Pad&) const = default;
    };

    /// Its size, speed, food and modes are those of New game.
    struct Trial {
        int target = 25;
        bool ghost = true;
        bool same_food = false;  ///< As in the best run.
        bool show_keys = false;

        bool operator==(const Trial&) const = default;
    };

    /// The last choices in the lobby, for local and network matches alike.
    struct Match {
        struct Seat {
            Player player;  ///< A `LocalPlayer` or a `BotKind`. People come first.
            int team = 0;   ///< From 1, or 0 until it has been given one.

            bool operator==(const Seat&) const = default;
        };

        /// A preset, `custom_preset`, such as "campaign 12", or a file in the levels folder.
        std::string board = "classic";
        Versus versus = Versus::last_alive;
        int bouts = 3;
        int seconds = 90;
        int lives = 3;
        int teams = 0;  ///< How many. With under 2, each plays alone.
        Modes modes;
        std::vector<Seat> seats;
        std::string address;  ///< The last one typed in Join. Never an invitation.

        bool operator==(const Match&) const = default;
    };

    std::string name;  ///< For the scores; at most `max_name_length` characters.
    std::string language{system_language};
    std::string skin{default_skin};
    std::string preset = "classic";  ///< The last choice in New game: a preset, or `custom_preset`.
    Rules custom;                    ///< Its length and heading are not the player's to set.
    Modes modes;
    Trial trial;
    Look look;
    bool unlock_all = false;  ///< The whole wardrobe is open, earned or not.
    Window window;
    Sound sound;
    Access access;
    KeyMap keys = default_keys;
    Pad pad;
    Match match;

    bool rumbles() const { return pad.rumble && !access.reduced_motion; }

    /// They can always be played.
    Rules custom_rules() const {
        Rules fitted = custom;
        fitted.length = std::min(fitted.length, fitted.board.width);
        return fitted;
    }

    /// The rules of the last choice in New game.
    Rules rules() const {
        Rules chosen = find_preset(preset).value_or(custom_rules());
        chosen.modes = modes;
        return chosen;
    }

    bool operator==(const Settings&) const = default;
};

}  // namespace snake::formats
