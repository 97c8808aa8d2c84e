#include "ui/hud/readings.hpp"

#include <algorithm>
#include <chrono>
#include <utility>

#include <fmt/format.h>

#include "formats/names.hpp"
#include "snake/queries.hpp"
#include "ui/widgets.hpp"

namespace snake::ui {
namespace {

using namespace std::chrono_literals;

float filled_share(std::int64_t part, std::int64_t whole) {
    return std::clamp(static_cast<float>(part) / static_cast<float>(whole), 0.F, 1.F);
}

std::string minutes_and_seconds(std::chrono::seconds time) {
    return fmt::format("{}:{:02}", time.count() / 60, time.count() % 60);
}

class ReadingList {
public:
    ReadingList(const Hud& hud, const Catalogue& text) : hud_(hud), text_(text) {}

    std::vector<Reading> of_a_match() && {
        if (time_left(state_)) {
            add_time_left();
        } else {
            add("bar.round", state_.contest ? state_.contest->bout : 1);
        }
        add_if(modes_.any(), Reading::Kind::modes);
        return std::move(readings_);
    }

    std::vector<Reading> of_one_snake() && {
        const bool has_goal = state_.rules.target > 0;
        // Otherwise the score and the length only repeat the count of foods.
        const bool both_vary = has_any({Mode::poison, Mode::powerups, Mode::hunter});
        const bool length_varies = both_vary || has_any({Mode::holes, Mode::scraps, Mode::zen});
        const bool points_vary = both_vary || modes_.has(Mode::bonus);
        if (has_goal) {
            add_goal();
        } else {
            add_score();
        }
        if (hud_.par) {
            add_steps(*hud_.par);
        }
        if (time_left(state_)) {
            add_time_left();
        } else if (has_goal && !hud_.par) {
            add("bar.time", minutes_and_seconds(floor<std::chrono::seconds>(state_.elapsed)));
        }
        if (modes_.has(Mode::scraps)) {
            add_cuts_and_scraps();
        }
        if (hud_.ghost) {
            Reading& lead = add("bar.ghost", hud_.ghost->words);
            lead.kind = Reading::Kind::words;
            lead.stands_out = hud_.ghost->ahead;
        }
        add_if(modes_.has(Mode::powerups), Reading::Kind::powers);
        if (has_goal && points_vary && !hud_.par) {
            add_score();
        }
        if (!has_goal && to_beat() > 0) {
            add("bar.best", std::max(snake_.score, to_beat())).stars =
                snake_.score > to_beat() ? 1 : 0;
        }
        if (state_.rules.rising_speed) {
            add_speed();
        }
        if (length_varies) {
            add("bar.length", snake_.length());
        }
        add_if(state_.rules.mixed_fruit, Reading::Kind::fruits);
        add_if(modes_.any(), Reading::Kind::modes);
        return std::move(readings_);
    }

private:
    int to_beat() const { return hud_.score_to_beat.value_or(0); }

    bool has_any(std::initializer_list<Mode> modes) const {
        return std::ranges::any_of(modes, [this](Mode mode) { return modes_.has(mode); });
    }

    template <typename Value>
    Reading& add(std::string_view caption, const Value& value) {
        return readings_.emplace_back(
            Reading{.caption = text_[caption], .value = fmt::to_string(value)});
    }

    void add_if(bool counts, Reading::Kind kind) {
        if (counts) {
            readings_.push_back({kind});
        }
    }

    void add_score() {
        Reading& score = add("bar.score", snake_.score);
        score.picture = formats::fruit_names[Fruit::apple];
        score.flash = hud_.best_flash;
        if (to_beat() > 0 && state_.rules.target == 0) {
            score.gauge = filled_share(snake_.score, to_beat());
            score.stands_out = snake_.score > to_beat();
        }
    }

    void add_goal() {
        Reading& goal = add("bar.target", state_.foods_eaten);
        goal.picture = formats::fruit_names[Fruit::apple];
        goal.limit = fmt::format("/ {}", state_.rules.target);
        goal.gauge = filled_share(state_.foods_eaten, state_.rules.target);
    }

    /// With the stars that are still to be had, and the step at which the next is lost.
    void add_steps(formats::Par par) {
        Reading& steps = add("bar.steps", state_.steps);
        steps.stars = par.stars_for(state_.steps);
        if (steps.stars > 1) {
            steps.limit = fmt::format("/ {}", steps.stars == 3 ? par.three_stars : par.two_stars);
        }
    }

    void add_time_left() {
        const Duration left = *time_left(state_);
        Reading& time = add("bar.time", minutes_and_seconds(ceil<std::chrono::seconds>(left)));
        time.gauge = filled_share(left.count(), (left + state_.elapsed).count());
        time.stands_out = left <= 10s;
    }

    void add_cuts_and_scraps() {
        Reading& cuts = add("bar.cuts", cuts_allowed - snake_.cuts);
        cuts.picture = "scissors";
        cuts.limit = fmt::format("/ {}", cuts_allowed);
        cuts.stands_out = snake_.cuts == cuts_allowed;

        const auto left = std::ranges::count(state_.pieces, piece_kinds::scrap, &Piece::kind);
        Reading& scraps = add("bar.scraps", left);
        scraps.picture = piece_kinds::scrap.name;
        scraps.stands_out = left > 0;
    }

    void add_speed() {
        const int ms = step_ms(state_);
        const auto level =
            std::ranges::count_if(speed_level_ms, [ms](int level_ms) { return ms <= level_ms; });
        add("bar.speed", level).limit = fmt::format("/ {}", speed_level_ms.size());
    }

    const Hud& hud_;
    const Catalogue& text_;
    const State& state_ = hud_.state;
    const Snake& snake_ = state_.snakes.front();
    Modes modes_ = state_.rules.modes;
    std::vector<Reading> readings_;
};

int advance_of(const Canvas& canvas, char sign, int size) {
    // The widest digit's own room makes a number look spaced out.
    return sign == ':' ? canvas.text_width(":", size) : canvas.text_width("0", size) * 19 / 20;
}

int digits_width(const Canvas& canvas, std::string_view digits, int size) {
    int width = 0;
    for (const char sign : digits) {
        width += advance_of(canvas, sign, size);
    }
    return width;
}

int limit_size(const Canvas& canvas, int value_size) {
    return std::max(value_size * 2 / 5, std::min(canvas.px(12), value_size));
}

gfx::Rect third_of(gfx::Rect area, std::size_t index) {
    const int width = area.width / 3;
    return {area.x + static_cast<int>(index) * width, area.y, width, area.height};
}

}  // namespace

std::vector<Reading> readings_of(const Hud& hud, const Catalogue& text) {
    return hud.state.snakes.size() > 1 ? ReadingList(hud, text).of_a_match()
                                       : ReadingList(hud, text).of_one_snake();
}

void keep_what_fits(std::vector<Reading>& readings, int room,
                    const std::function<int(const Reading&)>& size_of) {
    std::vector<Reading> kept;
    for (Reading& reading : readings) {
        if (const int size = size_of(reading); size <= room) {
            room -= size;
            kept.push_back(std::move(reading));
        }
    }
    readings = std::move(kept);
}

void draw_hud_plate(Canvas& canvas, gfx::Rect bounds) {
    const Theme& theme = canvas.theme();
    const int radius = theme.radius(canvas.px(13));
    const int edge = canvas.px(1);
    const bool has_edge = theme.panel_edge.alpha > 0;
    canvas.box(bounds.grown(theme.radius(canvas.px(2))).moved(edge, canvas.px(2)),
               gfx::Color{0, 70}, radius + theme.radius(canvas.px(2)));
    canvas.box(bounds, has_edge ? theme.panel_edge : mixed(theme.bar, theme.muted_text, 0.36F),
               radius);
    canvas.box(bounds.grown(-edge), theme.bar, std::max(radius - edge, 0));
}

int caption_width(const Canvas& canvas, const Reading& reading, int size) {
    const int stars = reading.stars > 0 ? reading.stars * canvas.px(11) + canvas.px(4) : 0;
    return canvas.text_width(reading.caption, size) + stars;
}

void draw_caption(Canvas& canvas, const Reading& reading, gfx::Point left, int size) {
    left.x += canvas.text(reading.caption, left, {size, canvas.theme().muted_text}) + canvas.px(9);
    for (int star = 0; star < reading.stars; ++star) {
        canvas.icon("icons/star", {left.x + star * canvas.px(11), left.y}, 11,
                    canvas.theme().accent);
    }
}

int value_width(const Canvas& canvas, const Reading& reading, int size) {
    const int limit = reading.limit.empty()
                          ? 0
                          : size / 5 + canvas.text_width(reading.limit, limit_size(canvas, size));
    return digits_width(canvas, reading.value, size) + limit;
}

void draw_value(Canvas& canvas, const Reading& reading, gfx::Point left, int size) {
    const Theme& theme = canvas.theme();
    gfx::Color ink = reading.stands_out ? theme.accent : theme.text;
    if (reading.flash > 0 && !canvas.accessibility().reduced_motion) {
        const int margin = size / 6;
        canvas.box({left.x - margin, left.y - size / 2,
                    digits_width(canvas, reading.value, size) + 2 * margin, size},
                   theme.accent.with_alpha(gfx::to_alpha(2 * reading.flash)),
                   theme.radius(size / 4));
        ink = reading.flash > 0.25F ? theme.bar : ink;
    }
    for (const char& sign : reading.value) {
        const int advance = advance_of(canvas, sign, size);
        canvas.text({&sign, 1}, {left.x + advance / 2, left.y}, {size, ink}, Align::centre);
        left.x += advance;
    }
    if (!reading.limit.empty()) {
        const int small = limit_size(canvas, size);
        const int to_baseline = (size - small) * 36 / 100;
        canvas.text(reading.limit, {left.x + size / 5, left.y + to_baseline},
                    {small, theme.muted_text});
    }
}

void draw_powers(Canvas& canvas, const Snake& snake, gfx::Rect area) {
    const int side = canvas.px(21);
    for (std::size_t index = 0; index < powers.size(); ++index) {
        const int left = snake.steps_left(powers[index]);
        const int x = third_of(area, index).centre().x - side / 2;
        const Canvas::Layer unlit(canvas, canvas.bounds(), left > 0 ? 1 : 0.3F);
        canvas.picture(formats::item_names[powers[index]], {x, area.y, side, side});
        draw_gauge(canvas, {x, area.y + side + canvas.px(4), side, canvas.px(4)},
                   filled_share(left, power_steps));
    }
}

void draw_fruit_counts(Canvas& canvas, const Snake& snake, gfx::Rect area) {
    const int side = canvas.px(19);
    for (std::size_t index = 0; index < fruits.size(); ++index) {
        const gfx::Rect place = third_of(area, index);
        const int middle = place.centre().x;
        const std::string count = std::to_string(snake.eaten[index]);
        canvas.picture(formats::fruit_names[fruits[index]],
                       {middle - side / 2, area.y, side, side});
        canvas.text(count, {middle, area.y + side + canvas.px(7)},
                    {size_to_fit(canvas, count, canvas.px(11), place.width), canvas.theme().text},
                    Align::centre);
    }
}

std::string tally_of(const Snake& snake, const Rules& rules) {
    return rules.versus == Versus::last_alive ? fmt::format("{}/{}", snake.wins, rules.bouts)
                                              : std::to_string(snake.score);
}

float presence_of(const Snake& snake, Phase phase) {
    return snake.alive || has_ended(phase) ? 1 : 0.55F;
}

int size_to_fit(const Canvas& canvas, std::string_view words, int size, int width) {
    while (size > 1 && canvas.text_width(words, size) > width) {
        --size;
    }
    return size;
}

}  // namespace snake::ui
