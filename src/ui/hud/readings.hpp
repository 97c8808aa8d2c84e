#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "snake/queries.hpp"
#include "ui/hud/hud.hpp"

// Which numbers count in a round, and the parts that the bar and the side panel both draw.

namespace snake::ui {

/// One thing that the bar or the side panel tells.
struct Reading {
    enum class Kind : std::uint8_t { number, words, powers, fruits, modes, splits, bests, keys };

    Kind kind = Kind::number;
    std::string caption;
    std::function<void(Canvas&, gfx::Rect)> picture;  ///< Before the caption.
    std::string value;
    std::string limit;  ///< Follows the value, smaller: "/ 50".
    std::optional<float> gauge;
    int stars = 0;  ///< Beside the caption.
    bool stands_out = false;
    float flash = 0;
};

/// Those that count in this round, the most important first. A match has its seats besides.
std::vector<Reading> readings_of(const Hud& hud, const Catalogue& text);

/// What the goal asks for, and how far the round has come.
Reading goal_reading(const Hud& hud, GoalProgress progress, const Catalogue& text);

/// A snake with its tally, or in a race of teams a whole team, by one of its snakes.
struct Contender {
    int seat = 0;
    std::string name;
};

/// Those that stand beside the readings. A level's rivals do not.
std::vector<Contender> contenders_of(const Hud& hud, const Catalogue& text);

/// For a gauge: from 0 to 1.
float filled_share(std::int64_t part, std::int64_t whole);

// Pictures for a reading.
std::function<void(Canvas&, gfx::Rect)> skin_picture(std::string_view name);
void draw_usual_food(Canvas& canvas, gfx::Rect bounds);

/// On a patch of the board, for which its colours are made.
void draw_placed_on_ground(Canvas& canvas, const Placed& placed, gfx::Rect bounds);

/// Leaves out those for which the ones before them have left no room.
void keep_what_fits(std::vector<Reading>& readings, int room,
                    const std::function<int(const Reading&)>& size_of);

/// The ground of the bar or a panel.
void draw_hud_plate(Canvas& canvas, gfx::Rect bounds);

int caption_width(const Canvas& canvas, const Reading& reading, int size);
void draw_caption(Canvas& canvas, const Reading& reading, gfx::Point left, int size);

/// Each digit has the same room, so that a number does not shiver as it counts.
int digits_width(const Canvas& canvas, std::string_view digits, int size);
void draw_digits(Canvas& canvas, std::string_view digits, gfx::Point left, TextStyle style);

/// With its limit.
int value_width(const Canvas& canvas, const Reading& reading, int size);
void draw_value(Canvas& canvas, const Reading& reading, gfx::Point left, int size);

/// Three pictures across `area`, each over what is left of that power or how many were eaten.
void draw_powers(Canvas& canvas, const Snake& snake, gfx::Rect area);
void draw_fruit_counts(Canvas& canvas, const Snake& snake, gfx::Rect area);

/// Rounds won of those needed, or else points, which in a team are the team's.
std::string tally_of(const Hud& hud, int seat);

/// The opacity of a seat, which fades while its snake is out.
float presence_of(const Snake& snake, Phase phase);

/// The largest size, up to `size`, at which the words are no wider than `width`.
int size_to_fit(const Canvas& canvas, std::string_view words, int size, int width);

}  // namespace snake::ui
