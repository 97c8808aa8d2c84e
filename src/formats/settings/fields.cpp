#include "formats/settings/fields.hpp"

#include <type_traits>
#include <variant>

#include <fmt/format.h>

#include "formats/rule_fields.hpp"

namespace snake::formats {
namespace {

constexpr int max_window_side = 16384;

Words preset_words() {
    Words words;
    for (const Preset& preset : presets) {
        words.emplace_back(preset.name);
    }
    words.emplace_back(custom_preset);
    return words;
}

template <typename Type>
SettingCodec rule_codec(Type& member, RuleField::Limits limits) {
    if constexpr (std::is_same_v<Type, int>) {
        return number(member, limits.least, limits.most);
    } else if constexpr (std::is_same_v<Type, bool>) {
        return boolean(member);
    } else if constexpr (std::is_same_v<Type, Modes>) {
        return mode_list(member);
    } else {
        return choice(member, names_of(member));
    }
}

void add_custom_rule(std::vector<SettingField>& fields, const RuleField& rule, auto& member) {
    fields.push_back({"custom." + rule.name_with_underscores(), rule_codec(member, rule.limits),
                      std::string(rule.setting)});
}

void add_custom_rule(std::vector<SettingField>& fields, const RuleField& rule, BoardSize& size) {
    fields.push_back({"custom.width", rule_codec(size.width, rule.limits),
                      fmt::format("{} across", rule.setting)});
    fields.push_back({"custom.height", rule_codec(size.height, rule.limits),
                      fmt::format("{} down", rule.setting)});
}

}  // namespace

std::string field_key(Action action) {
    return fmt::format("keys.{}", action_names[action]);
}

std::string field_key(PadAction action) {
    return fmt::format("pad.{}", pad_action_names[action]);
}

std::vector<SettingField> setting_fields(Settings& settings, const BuiltInNames& built_in) {
    Words languages = built_in.languages;
    languages.emplace(languages.begin(), system_language);
    Settings::Trial& trial = settings.trial;
    Settings::Match& match = settings.match;
    Look& look = settings.look;
    Settings::Window& window = settings.window;
    Settings::Sound& sound = settings.sound;
    Settings::Access& access = settings.access;

    // clang-format off
    std::vector<SettingField> fields{
        {"name", short_text(settings.name, max_name_length), "Your name in the scores"},
        {"language", word(settings.language, languages), "The language"},
        {"skin", free_text(settings.skin, built_in.skins), "A skin's name, or its folder in 'single quotes'"},
        {"preset", word(settings.preset, preset_words()), "The round at launch"},
        {"modes", mode_list(settings.modes), "Its modes"},
    };
    for (const RuleField& rule : rule_fields) {
        if (!rule.setting.empty()) {
            std::visit([&](auto member) { add_custom_rule(fields, rule, settings.custom.*member); }, rule.member);
        }
    }
    fields.insert(fields.end(), {
        {"trial.target", foods_or_all(trial.target), "The foods to eat in a time trial"},
        {"trial.ghost", boolean(trial.ghost), "Race the best run's ghost"},
        {"trial.same_food", boolean(trial.same_food), "Food comes as it did in the best run"},
        {"trial.show_keys", boolean(trial.show_keys), "Show the keys as they are pressed"},
        {"match.board", free_text(match.board), R"(The board of a match: a preset, "custom", such as "campaign 12", or a level's file)"},
        {"match.kind", match_kind(match.versus), "How it is decided"},
        {"match.rounds", number(match.bouts, 1, max_bouts), "The rounds that win"},
        {"match.seconds", number(match.seconds, 1, max_race_seconds), "How long a race lasts"},
        {"match.lives", number(match.lives, 1, max_lives), "The crashes that end co-op"},
        {"match.teams", number(match.teams, 0, max_teams), "How many teams, if two or more"},
        {"match.modes", mode_list(match.modes), "Its modes"},
        {"match.seats", seat_list(match.seats), "Who plays, each with a team's number after it or none"},
        {"match.address", short_text(match.address, max_address_length), "The last address typed in Join"},
        {"look.colour", choice(look.colour, colour_names), "The snake's colour"},
        {"look.pattern", choice(look.pattern, pattern_names), "Its pattern"},
        {"look.hat", choice(look.hat, hat_names), "Its hat"},
        {"look.food", choice(look.food, dish_names), "What it eats for apples"},
        {"look.unlock_all", boolean(settings.unlock_all), "Open the whole wardrobe, earned or not"},
        {"window.width", number(window.width, 640, max_window_side), "Points across"},
        {"window.height", number(window.height, 480, max_window_side), "Points down"},
        {"window.full_screen", boolean(window.full_screen), "Fill the screen"},
        {"window.maximised", boolean(window.maximised), "Otherwise, fill the desktop"},
        {"sound.effects", number(sound.effects, 0, 100), "The effects' volume"},
        {"sound.music", number(sound.music, 0, 100), "The music's volume"},
        {"sound.tune", tune_or_auto(sound.tune), "The piece of music"},
        {"sound.muted", boolean(sound.muted), "Silence both"},
        {"access.reduced_motion", boolean(access.reduced_motion), "Less movement on screen"},
        {"access.large_text", boolean(access.large_text), "Larger text"},
        {"access.two_button_steering", boolean(access.two_button_steering), "Left and right turn the snake"},
        {"access.countdown", boolean(access.countdown), "Count down on resume"},
        {"access.step_by_step", boolean(access.step_by_step), "Move only on a press (assisted)"},
        {"access.crash_grace", boolean(access.crash_grace), "Wait for a saving turn (assisted)"},
        {"access.boost_toggle", boolean(access.boost_toggle), "A press turns boost on or off"},
        {"access.rewind_toggle", boolean(access.rewind_toggle), "A press starts or stops a rewind"},
    });
    // clang-format on
    for (std::size_t action = 0; action < settings.keys.size(); ++action) {
        fields.push_back(
            {field_key(static_cast<Action>(action)),
             key_pair(settings.keys[action], static_cast<Action>(action)),
             action == 0
                 ? R"(One or two keys each, by their place on a US keyboard: "W", "Keypad 8")"
                 : ""});
    }
    Settings::Pad& pad = settings.pad;
    fields.push_back(
        {"pad.dead_zone",
         number(pad.dead_zone, Settings::Pad::least_dead_zone, Settings::Pad::most_dead_zone),
         "How far the stick tilts before it steers, in percent"});
    fields.push_back({"pad.rumble", boolean(pad.rumble), "Shake at a bite, a crash or a win"});
    for (std::size_t index = 0; index < pad.buttons.size(); ++index) {
        const auto action = static_cast<PadAction>(index);
        fields.push_back({field_key(action), pad_button(pad.buttons[index], action),
                          index == 0 ? "A button each, by its name on an Xbox pad" : ""});
    }
    return fields;
}

}  // namespace snake::formats
