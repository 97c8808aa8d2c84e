#include <algorithm>

#include <fmt/core.h>

#include "formats/decode.hpp"
#include "formats/input_error.hpp"
#include "formats/settings/fields.hpp"
#include "formats/settings/text.hpp"

namespace snake::formats {
namespace {

bool holds(const KeyPair& keys, Key key) {
    return key != Key::none && std::ranges::find(keys, key) != keys.end();
}

/// `taker` has a key that is not one of its defaults, and `holder` has it too.
struct Clash {
    Key key;
    Action taker;
    Action holder;
};

/// Blames the later action where neither has the key by default.
std::optional<Clash> find_clash(const KeyMap& keys) {
    for (std::size_t taker = keys.size(); taker-- > 0;) {
        for (const Key key : keys[taker]) {
            for (std::size_t holder = 0; holder < keys.size(); ++holder) {
                if (holder != taker && holds(keys[holder], key) &&
                    !holds(default_keys[taker], key)) {
                    return Clash{key, static_cast<Action>(taker), static_cast<Action>(holder)};
                }
            }
        }
    }
    return std::nullopt;
}

class SettingsReader {
public:
    SettingsReader(const Table& table, std::string_view file_name)
        : table_(table), file_name_(file_name), reading_{{}, table.problems} {}

    SettingsReading read(const BuiltIn& built_in) && {
        check_version();
        for (const Field& field : fields_of(reading_.settings, built_in)) {
            read_field(field);
        }
        KeyMap& keys = reading_.settings.keys;
        while (const auto clash = find_clash(keys)) {
            const auto taker = static_cast<std::size_t>(clash->taker);
            keys[taker] = default_keys[taker];
            fall_back(field_key(clash->taker),
                      fmt::format("{} is already the key for {}", key_name(clash->key),
                                  action_names[clash->holder]));
        }
        return std::move(reading_);
    }

private:
    void check_version() {
        const auto entry = table_.entries.find("version");
        if (entry == table_.entries.end()) {
            return;
        }
        const auto version = parse_integer<int>(spelling(entry->second.value));
        if (!version || *version < 1) {
            fall_back("version", "it must be a whole number from 1 up");
        } else if (*version > settings_version) {
            complain(entry->second, fmt::format("version {} is from a newer game; what this one "
                                                "does not know is kept as it is",
                                                *version));
        }
    }

    void read_field(const Field& field) {
        if (const auto entry = table_.entries.find(field.key); entry != table_.entries.end()) {
            try {
                field.codec.read(entry->second.value);
            } catch (const InputError& error) {
                fall_back(field.key, error.what());
            }
        }
    }

    void fall_back(const std::string& key, std::string_view cause) {
        const Table::Entry& entry = table_.entries.at(key);
        const std::string value = table_.text.substr(entry.begin, entry.end - entry.begin);
        complain(entry,
                 fmt::format("{} = {} falls back to its default: {}", key, excerpt(value), cause));
    }

    void complain(const Table::Entry& entry, std::string_view words) {
        reading_.problems.push_back(fmt::format("{}:{}: {}", file_name_, entry.line, words));
    }

    const Table& table_;
    std::string_view file_name_;
    SettingsReading reading_;
};

}  // namespace

SettingsReading read_settings(const Table& table, std::string_view file_name,
                              const BuiltIn& built_in) {
    return SettingsReader(table, file_name).read(built_in);
}

}  // namespace snake::formats
