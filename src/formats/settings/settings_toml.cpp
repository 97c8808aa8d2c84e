#include "formats/settings/settings_toml.hpp"

#include <algorithm>
#include <optional>
#include <utility>
#include <variant>

#include <fmt/format.h>

#include "formats/input_error.hpp"
#include "formats/near_miss.hpp"
#include "formats/settings/fields.hpp"
#include "formats/text.hpp"

namespace snake::formats {
namespace {

bool holds(const KeyPair& keys, Key key) {
    return key != Key::none && std::ranges::find(keys, key) != keys.end();
}

/// `taker` has a key that is not one of its defaults, and `holder` has it too.
struct KeyClash {
    Key key;
    Action taker;
    Action holder;
};

/// Blames the later action where neither has the key by default.
std::optional<KeyClash> find_clash(const KeyMap& keys) {
    for (std::size_t taker = keys.size(); taker-- > 0;) {
        for (const Key key : keys[taker]) {
            for (std::size_t holder = 0; holder < keys.size(); ++holder) {
                if (holder != taker && holds(keys[holder], key) &&
                    !holds(default_keys[taker], key)) {
                    return KeyClash{key, static_cast<Action>(taker), static_cast<Action>(holder)};
                }
            }
        }
    }
    return std::nullopt;
}

TomlFile::Value plainly_spaced(TomlFile::Value value) {
    if (auto* text = std::get_if<std::string>(&value)) {
        *text = with_plain_spaces(*text);
    } else if (auto* list = std::get_if<std::vector<std::string>>(&value)) {
        std::ranges::transform(*list, list->begin(), with_plain_spaces);
    }
    return value;
}

/// As it stands if it can be, since a name or a path may hold any kind of space.
void read_setting(const SettingCodec& codec, const TomlFile::Value& value) {
    try {
        codec.read(value);
    } catch (const InputError&) {
        codec.read(plainly_spaced(value));
    }
}

/// The words in `one of "wrap", "walls"`.
std::vector<std::string_view> quoted_words(std::string_view text) {
    std::vector<std::string_view> words;
    for (bool inside = false; !text.empty(); inside = !inside) {
        if (const std::string_view part = take_front(text, text.find('"')); inside) {
            words.push_back(part);
        }
        take_front(text, 1);
    }
    return words;
}

class SettingsReader {
public:
    SettingsReader(const TomlFile& file, std::string_view file_name)
        : file_(file), file_name_(file_name), loaded_{{}, file.problems} {}

    LoadedSettings read(const BuiltInNames& built_in) && {
        check_version();
        std::vector<std::string> known{"version"};
        for (const SettingField& field : setting_fields(loaded_.settings, built_in)) {
            read_field(field);
            known.push_back(field.key);
        }
        if (!is_newer_) {
            point_out_near_misses(known);
        }
        KeyMap& keys = loaded_.settings.keys;
        while (const auto clash = find_clash(keys)) {
            const auto taker = static_cast<std::size_t>(clash->taker);
            keys[taker] = default_keys[taker];
            fall_back(field_key(clash->taker),
                      fmt::format("{} is already the key for {}", key_name(clash->key),
                                  action_names[clash->holder]));
        }
        settle_pad_clashes();
        return std::move(loaded_);
    }

private:
    /// The defaults do not clash, so one of any two that do has a line to blame.
    void settle_pad_clashes() {
        PadMap& buttons = loaded_.settings.pad.buttons;
        for (std::size_t taker = 0; taker < buttons.size();) {
            const auto button = buttons[taker];
            if (!button || button == default_buttons[taker] ||
                std::ranges::count(buttons, button) == 1) {
                ++taker;
                continue;
            }
            buttons[taker] = default_buttons[taker];
            const auto holder = std::ranges::find(buttons, button) - buttons.begin();
            fall_back(field_key(static_cast<PadAction>(taker)),
                      fmt::format("{} is already the button for {}", pad_button_names[*button],
                                  pad_action_names[static_cast<PadAction>(holder)]));
            taker = 0;
        }
    }

    void check_version() {
        const auto entry = file_.entries.find("version");
        if (entry == file_.entries.end()) {
            return;
        }
        const auto version = parse_integer<int>(spelling(plainly_spaced(entry->second.value)));
        if (!version || *version < 1) {
            fall_back("version", "it must be a whole number from 1 up");
        } else if (*version > settings_version) {
            is_newer_ = true;
            complain(entry->second, fmt::format("version {} is from a newer game; what this one "
                                                "does not know is kept as it is",
                                                *version));
        }
    }

    void read_field(const SettingField& field) {
        if (const auto entry = file_.entries.find(field.key); entry != file_.entries.end()) {
            try {
                read_setting(field.codec, entry->second.value);
            } catch (const InputError& error) {
                fall_back(field.key, error.what() + hint_for(spelling(entry->second.value),
                                                             quoted_words(field.codec.allowed)));
            }
        }
    }

    /// A key that is like no other may be a later game's, and passes in silence.
    void point_out_near_misses(const std::vector<std::string>& known) {
        for (const auto& [key, entry] : file_.entries) {
            if (std::ranges::count(known, key) > 0) {
                continue;
            }
            if (const std::string hint = hint_for_key(key, known); !hint.empty()) {
                complain(entry, fmt::format("{} is no setting{}", excerpt(key), hint));
            }
        }
    }

    void fall_back(const std::string& key, std::string_view cause) {
        const TomlFile::Entry& entry = file_.entries.at(key);
        const std::string value = file_.text.substr(entry.begin, entry.end - entry.begin);
        complain(entry,
                 fmt::format("{} = {} falls back to its default: {}", key, excerpt(value), cause));
    }

    void complain(const TomlFile::Entry& entry, std::string_view words) {
        loaded_.problems.push_back(fmt::format("{}:{}: {}", file_name_, entry.line, words));
    }

    const TomlFile& file_;
    std::string_view file_name_;
    LoadedSettings loaded_;
    bool is_newer_ = false;
};

constexpr std::string_view preface =
    "# Snake's settings. Edit them here or in the game; edits here count from the next launch.\n"
    "# Delete a line to get its default back. Your own comments are kept.\n";

constexpr std::string_view name_in_messages = "the settings file";

std::string_view section_of(const SettingField& field) {
    const std::size_t dot = field.key.rfind('.');
    return std::string_view(field.key).substr(0, dot == std::string::npos ? 0 : dot);
}

/// The field's comment and its `key = value`, with no line end after that.
std::string lines_of(const SettingField& field) {
    const std::string& allowed = field.codec.allowed;
    const std::string comment =
        field.comment.empty()
            ? ""
            : fmt::format("# {}{}{}.\n", field.comment, allowed.empty() ? "" : ": ", allowed);
    return fmt::format("{}{} = {}", comment, field.key.substr(field.key.rfind('.') + 1),
                       field.codec.write());
}

template <typename Bindings>
bool is_undone(const Bindings& before, const Bindings& chosen, const Bindings& read_back) {
    for (std::size_t action = 0; action < chosen.size(); ++action) {
        if (chosen[action] != before[action] && chosen[action] != read_back[action]) {
            return true;
        }
    }
    return false;
}

void set(TomlFile& file, const SettingField& field) {
    std::string& text = file.text;
    const std::string_view section = section_of(field);
    if (const auto entry = file.entries.find(field.key); entry != file.entries.end()) {
        const TomlFile::Entry& old = entry->second;
        text.replace(old.begin, old.end - old.begin, field.codec.write());
    } else if (const auto end = file.section_ends.find(section); end != file.section_ends.end()) {
        text.insert(end->second, fmt::format("\n{}", lines_of(field)));
    } else if (section.empty()) {
        text.insert(0, fmt::format("{}\n", lines_of(field)));
    } else {
        text += fmt::format("\n[{}]\n{}\n", section, lines_of(field));
    }
    file = read_toml(text, name_in_messages);
}

}  // namespace

LoadedSettings read_settings(const TomlFile& file, std::string_view file_name,
                             const BuiltInNames& built_in) {
    return SettingsReader(file, file_name).read(built_in);
}

std::string write_settings(Settings settings, const BuiltInNames& built_in) {
    std::string text = fmt::format("{}version = {}\n\n", preface, settings_version);
    std::string section;
    for (const SettingField& field : setting_fields(settings, built_in)) {
        if (section_of(field) != section) {
            section = section_of(field);
            text += fmt::format("\n[{}]\n", section);
        }
        text += fmt::format("{}\n", lines_of(field));
    }
    return text;
}

std::string update_settings(TomlFile file, Settings before, Settings after,
                            const BuiltInNames& built_in) {
    const std::vector<SettingField> old_fields = setting_fields(before, built_in);
    const std::vector<SettingField> new_fields = setting_fields(after, built_in);
    for (std::size_t index = 0; index < new_fields.size(); ++index) {
        if (new_fields[index].codec.write() != old_fields[index].codec.write()) {
            set(file, new_fields[index]);
        }
    }

    // Bindings depend on one another: one in the file that clashes with a new one would undo it at
    // the next launch, so then the file takes all of that device's that the player sees.
    const Settings read_back = read_settings(file, name_in_messages, built_in).settings;
    const bool keys_undone = is_undone(before.keys, after.keys, read_back.keys);
    const bool pad_undone = is_undone(before.pad.buttons, after.pad.buttons, read_back.pad.buttons);
    for (const SettingField& field : new_fields) {
        if ((keys_undone && section_of(field) == "keys") ||
            (pad_undone && section_of(field) == "pad")) {
            set(file, field);
        }
    }
    return std::move(file.text);
}

}  // namespace snake::formats
