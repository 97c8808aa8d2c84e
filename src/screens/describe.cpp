#include "screens/describe.hpp"

#include <ctime>

#include <fmt/chrono.h>
#include <fmt/format.h>

#include "career/study.hpp"
#include "formats/date.hpp"
#include "formats/names.hpp"
#include "formats/text.hpp"
#include "levels/challenges.hpp"
#include "match/round_kinds.hpp"
#include "snake/queries.hpp"

namespace snake::screens {
namespace {

constexpr std::string_view separator = " · ";

/// `std::localtime` is not safe between threads, and each system has its own that is.
std::tm local_time(std::time_t seconds) {
    std::tm local{};
#ifdef _WIN32
    localtime_s(&local, &seconds);
#else
    localtime_r(&seconds, &local);
#endif
    return local;
}

std::string describe_speed(const Rules& rules, const ui::Catalogue& text) {
    if (rules.rising_speed) {
        return text["speed.rising"];
    }
    const auto level = speed_level(rules.step_ms);
    return level ? text.format("describe.speed", *level) : text.format("unit.ms", rules.step_ms);
}

std::string describe_plain(Rules rules, const ui::Catalogue& text) {
    rules.modes = {};
    rules.target = 0;
    if (rules.versus != Versus::none && rules.food <= match::food_for(max_seats, 1)) {
        rules.food = Rules{}.food;  // The number of snakes may account for it.
    }
    rules.versus = Versus::none;
    rules.bouts = Rules{}.bouts;
    rules.seconds = Rules{}.seconds;
    rules.lives = Rules{}.lives;
    for (const Preset& preset : presets) {
        if (preset.rules == rules) {
            return text[fmt::format("preset.{}", preset.name)];
        }
    }
    std::string words = fmt::format("{}×{}", rules.board.width, rules.board.height);
    const auto add = [&words](const std::string& part) { words.append(separator).append(part); };
    add(text[fmt::format("edges.{}", formats::edges_names[rules.edges])]);
    add(describe_speed(rules, text));
    if (rules.food != Rules{}.food) {
        add(text.format("describe.food", rules.food));
    }
    if (rules.length != Rules{}.length) {
        add(text.format("describe.length", rules.length));
    }
    if (rules.mixed_fruit) {
        add(text["describe.mixed_fruit"]);
    }
    return words;
}

/// Whether the goal takes all the food that there will ever be.
bool needs_all_food(const State& state, int needed) {
    return state.rules.food == 0 && needed == state.foods_eaten + count_servings(state);
}

std::string eating_sentence(const State& state, const ui::Catalogue& text) {
    const int target = state.rules.target;
    if (target == career::all_foods) {
        return text["trial.fill"];
    }
    return needs_all_food(state, target) ? text["level_goal.eat_all"]
                                         : text.format("card.target", target);
}

std::string exit_sentence(const State& state, int foods, const ui::Catalogue& text) {
    if (foods == 0) {
        return text["level_goal.exit"];
    }
    return needs_all_food(state, foods) ? text["level_goal.eat_all_and_exit"]
                                        : text.format("level_goal.eat_and_exit", foods);
}

}  // namespace

std::string dotted(std::initializer_list<std::string> parts) {
    std::string words;
    for (const std::string& part : parts) {
        words.append(words.empty() || part.empty() ? "" : separator).append(part);
    }
    return words;
}

std::string level_title(const Setup& setup, const ui::Catalogue& text) {
    const auto challenge = levels::Challenge::parse(setup.challenge);
    if (const auto day = challenge.day()) {
        return text.format(challenge.is_late() ? "daily.past_heading" : "daily.heading",
                           formats::iso_date(*day));
    }
    if (const auto number = challenge.puzzle()) {
        return puzzle_title(*number, text);
    }
    if (const auto number = levels::campaign_maze(setup)) {
        return campaign_title(*number, text);
    }
    return formats::one_line(setup.level_name);
}

bool is_endless_maze(const Setup& setup) {
    return setup.rules.versus == Versus::none && !has_goal(setup.rules) &&
           setup.challenge.empty() && levels::campaign_maze(setup);
}

std::string campaign_title(int number, const ui::Catalogue& text) {
    return fmt::format("{}. {}", number, text[fmt::format("campaign_name.{}", number)]);
}

std::string puzzle_title(int number, const ui::Catalogue& text) {
    return fmt::format("{}. {}", number, text[fmt::format("puzzle_name.{}", number)]);
}

std::string goal_sentence(const State& state, const ui::Catalogue& text,
                          std::span<const formats::BotKind> rivals) {
    const Rules& rules = state.rules;
    const auto progress = goal_progress(state);
    if (!progress) {
        return "";
    }
    switch (rules.goal) {
        case Goal::eat: return eating_sentence(state, text);
        case Goal::order: return text["level_goal.order"];
        case Goal::exit: return exit_sentence(state, progress->needed, text);
        case Goal::survive:
            return text.format(rules.food > 0 || count_servings(state) > 0
                                   ? "level_goal.survive_and_eat"
                                   : "level_goal.survive",
                               std::chrono::ceil<std::chrono::seconds>(step_duration(state, false) *
                                                                       rules.steps_to_last)
                                   .count());
        case Goal::fill: return text["level_goal.fill"];
        case Goal::outlast: break;
    }
    if (rivals.size() == 1) {
        return text.format("level_goal.outlast", rival_name(rivals.front(), 1, text));
    }
    return text[progress->needed == 1 ? "level_goal.outlast_one" : "level_goal.outlast_all"];
}

std::string target_name(int target, const ui::Catalogue& text) {
    return target == career::all_foods ? text["trial.all"] : std::to_string(target);
}

std::string trial_title(int target, const ui::Catalogue& text) {
    return target == career::all_foods ? text["trial.of_all"] : text.format("trial.of", target);
}

std::vector<Mode> modes_in(Modes modes) {
    std::vector<Mode> found;
    std::ranges::copy_if(all_modes, std::back_inserter(found),
                         [modes](Mode mode) { return modes.has(mode); });
    return found;
}

const std::string& mode_name(Mode mode, const ui::Catalogue& text) {
    return text[fmt::format("mode.{}", formats::mode_names[mode])];
}

const std::string& mode_hint(Mode mode, const ui::Catalogue& text) {
    return text[fmt::format("mode_hint.{}", formats::mode_names[mode])];
}

const std::string& mode_line(Mode mode, const ui::Catalogue& text) {
    return text[fmt::format("mode_line.{}", formats::mode_names[mode])];
}

const std::string& bot_name(formats::BotKind kind, const ui::Catalogue& text) {
    return text[fmt::format("bot.{}", formats::bot_names[kind])];
}

std::string rival_name(formats::BotKind kind, int number, const ui::Catalogue& text) {
    if (kind <= formats::BotKind::hard) {
        return text[fmt::format("rival.{}_{}", formats::bot_names[kind], number)];
    }
    return number > 1 ? fmt::format("{} {}", bot_name(kind, text), number) : bot_name(kind, text);
}

const std::string& assistance_in(const Setup& setup, const ui::Catalogue& text) {
    const formats::Player first = formats::players_of(setup).front();
    const auto* bot = std::get_if<formats::BotKind>(&first);
    return bot != nullptr ? bot_name(*bot, text) : text["describe.assisted"];
}

std::string team_name(int team, const ui::Catalogue& text) {
    return text.format("match.team", team);
}

std::string board_name(const Setup& setup, const ui::Catalogue& text) {
    const std::string title = level_title(setup, text);
    return title.empty() ? describe_plain(setup.rules, text) : title;
}

std::string describe_match(const Rules& rules, const ui::Catalogue& text) {
    if (match::is_co_op(rules)) {
        return text.format("match.co_op_of", rules.lives);
    }
    return rules.versus == Versus::score_race ? text.format("match.race_of", rules.seconds)
                                              : text.format("match.first_to", rules.bouts);
}

std::string list_all(Modes modes, const ui::Catalogue& text) {
    std::string words;
    for (const Mode mode : modes_in(modes)) {
        words.append(words.empty() ? "" : " + ").append(mode_name(mode, text));
    }
    return words;
}

std::string describe(Modes modes, const ui::Catalogue& text) {
    constexpr int most_named = 4;
    if (modes.count() <= most_named) {
        return list_all(modes, text);
    }
    Modes first;
    modes.for_each([&first](Mode mode) { first.set(mode, first.count() < most_named - 1); });
    return text.format("modes.and_more", list_all(first, text), modes.count() - first.count());
}

std::string describe(const Rules& rules, const ui::Catalogue& text) {
    return dotted({describe_plain(rules, text), describe(rules.modes, text)});
}

std::string describe(const Setup& setup, const ui::Catalogue& text) {
    if (career::is_time_trial(setup)) {
        return dotted({trial_title(setup.rules.target, text), describe(setup.rules, text)});
    }
    const std::string title = level_title(setup, text);
    if (title.empty() || !setup.challenge.empty()) {
        return title.empty() ? describe(setup.rules, text) : title;
    }
    const std::string& kind = text[setup.rules.puzzle ? "levels.puzzle" : "describe.endless"];
    return dotted(
        {title,
         setup.rules.puzzle || is_endless_maze(setup) ? kind : describe_speed(setup.rules, text),
         describe(setup.rules.modes, text)});
}

std::string describe(const storage::Category& category, const ui::Catalogue& text) {
    const Setup& setup = category.setup;
    Setup newest = setup;
    newest.version = rules_version;
    const bool outdated = setup.version < oldest_equivalent_version(newest);
    const std::string age = outdated ? text["describe.old_rules"] : "";
    if (match::is_match(setup)) {
        return dotted({age, text.format("describe.snakes", setup.seats),
                       setup.teams.empty() ? "" : text["match.in_teams"],
                       describe_match(setup.rules, text), describe(setup, text)});
    }
    return dotted(
        {age, category.assisted ? assistance_in(setup, text) : "", describe(setup, text)});
}

std::string describe(Duration time) {
    const std::chrono::hh_mm_ss parts(time);
    const auto hours = parts.hours().count();
    const auto minutes = parts.minutes().count();
    const auto seconds = parts.seconds().count();
    return hours > 0 ? fmt::format("{}:{:02}:{:02}", hours, minutes, seconds)
                     : fmt::format("{}:{:02}", minutes, seconds);
}

std::string describe_precisely(Duration time) {
    const auto thousandths = std::chrono::floor<std::chrono::milliseconds>(time).count() % 1000;
    return fmt::format("{}.{:03}", describe(time), thousandths);
}

std::string describe_briefly(Duration time) {
    const auto count = std::chrono::floor<std::chrono::milliseconds>(time).count();
    return time < std::chrono::minutes(1) ? fmt::format("{}.{:03}", count / 1000, count % 1000)
                                          : describe_precisely(time);
}

std::string describe_gap(Duration gap) {
    const std::string digits = describe_briefly(std::chrono::abs(gap));
    const std::string sign = gap < Duration::zero() ? "−" : "+";
    return (gap == Duration::zero() ? "±" : sign) + digits;
}

std::string describe(formats::Date date, bool with_time) {
    // A replay may claim any date, and some systems convert only the years 1970 to 3000.
    constexpr std::int64_t latest = 32'000'000'000;
    const auto seconds = std::clamp<std::int64_t>(date.time_since_epoch().count(), 0, latest);
    const std::tm local = local_time(static_cast<std::time_t>(seconds));
    return with_time ? fmt::format("{:%Y-%m-%d %H:%M}", local) : fmt::format("{:%Y-%m-%d}", local);
}

std::string player_name(const std::string& name, const ui::Catalogue& text) {
    // A server tells its nameless players apart by a digit.
    if (name.size() == 1 && name[0] >= '2' && name[0] <= '9') {
        return fmt::format("{} {}", text["describe.no_name"], name);
    }
    return name.empty() ? text["describe.no_name"] : formats::one_line(name);
}

}  // namespace snake::screens
