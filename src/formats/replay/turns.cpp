#include <algorithm>
#include <span>
#include <utility>

#include "formats/input_error.hpp"
#include "formats/replay/sections.hpp"
#include "formats/text.hpp"
#include "snake/step.hpp"

namespace snake::formats {
namespace {

// In the order of `Direction`.
constexpr std::string_view written_letters = "URDL";
constexpr std::string_view read_letters = "urdl";
constexpr char no_turn = '.';
constexpr char boost_on = '+';
constexpr char boost_off = '-';

class TurnWriter {
public:
    explicit TurnWriter(int seats) : seats_(seats) {}

    void go_straight(std::int64_t steps, bool boost) {
        if (steps > 0) {
            set_boost(boost);
            straight_ += steps;
        }
    }

    void add(const Turns& turns) {
        const auto seats = std::span(turns.by_seat).first(seats_);
        if (std::ranges::none_of(seats, [](auto turn) { return turn.has_value(); })) {
            go_straight(1, turns.boost);
            return;
        }
        set_boost(turns.boost);
        end_straight();
        for (const auto turn : seats) {
            text_ += turn ? written_letters[static_cast<std::size_t>(*turn)] : no_turn;
        }
    }

    std::string finish() {
        end_straight();
        return std::move(text_);
    }

private:
    void set_boost(bool boost) {
        if (boost != boost_) {
            end_straight();
            text_ += boost ? boost_on : boost_off;
            boost_ = boost;
        }
    }

    void end_straight() {
        if (straight_ > 0) {
            text_ += std::to_string(std::exchange(straight_, 0));
        }
    }

    int seats_;
    std::string text_;
    std::int64_t straight_ = 0;
    bool boost_ = false;
};

/// Takes one number or one step's letters into `turns`, and returns how many steps that is.
std::int64_t take_run(std::string_view& text, int seats, Turns& turns) {
    const std::string_view run = text;
    turns.by_seat = {};
    if (const std::string_view digits = take_digits(text); !digits.empty()) {
        return value_or_refuse(parse_integer<std::int64_t>(digits), "turns", run);
    }
    if (std::ssize(text) < seats) {
        refuse_value("turns", run);
    }
    for (int seat = 0; seat < seats; ++seat) {
        if (const std::size_t way = read_letters.find(text[seat]); way != std::string_view::npos) {
            turns.by_seat[seat] = directions[way];
        } else if (text[seat] != no_turn) {
            refuse_value("turns", run);
        }
    }
    text.remove_prefix(seats);
    return 1;
}

/// Calls `visit(turns, count)` for each run of steps that are alike.
void for_each_run(std::string_view text, int seats, const auto& visit) {
    Turns turns;
    while (!text.empty()) {
        if (text.front() == boost_on || text.front() == boost_off) {
            turns.boost = text.front() == boost_on;
            text.remove_prefix(1);
        } else {
            const std::int64_t count = take_run(text, seats, turns);
            visit(turns, count);
        }
    }
}

void require_steps(std::string_view text, int seats, std::int64_t steps) {
    std::int64_t counted = 0;
    for_each_run(text, seats, [&](const Turns& /*turns*/, std::int64_t count) {
        if (count > steps - counted) {
            throw InputError("it has turns for more than its {} steps", steps);
        }
        counted += count;
    });
    if (counted != steps) {
        throw InputError("it has turns for only {} of its {} steps", counted, steps);
    }
}

}  // namespace

std::string write_turns(const Recording& recording) {
    TurnWriter writer(std::clamp(recording.setup().seats, 1, max_seats));
    std::int64_t written = 0;
    for (const Recording::Entry& entry : recording.entries()) {
        writer.go_straight(entry.step - written, false);
        writer.add(entry.turns);
        written = entry.step + 1;
    }
    writer.go_straight(recording.steps() - written, false);
    return writer.finish();
}

Recording read_turns(std::string_view text, const Setup& setup, std::int64_t steps,
                     const Turns& ending) {
    // Counted first, since millions of turns take hundreds of MB to keep.
    require_steps(text, setup.seats, steps);
    Recording recording(setup);
    for_each_run(text, setup.seats, [&](Turns turns, std::int64_t count) {
        for (; count > 0; --count) {
            const bool is_last = recording.steps() + 1 == steps;
            turns.finish = is_last && ending.finish;
            turns.call_off = is_last && ending.call_off;
            recording.append(turns);
        }
    });
    return recording;
}

}  // namespace snake::formats
