#include <fmt/core.h>

#include "formats/settings/fields.hpp"
#include "formats/settings/text.hpp"

namespace snake::formats {
namespace {

constexpr std::string_view preface =
    "# Snake's settings. Edit them here or in the game; edits here count from the next launch.\n"
    "# Delete a line to get its default back. Your own comments are kept.\n";

constexpr std::string_view name_in_messages = "the settings file";

std::string_view section_of(const Field& field) {
    const std::size_t dot = field.key.rfind('.');
    return std::string_view(field.key).substr(0, dot == std::string::npos ? 0 : dot);
}

/// The field's comment and its `key = value`, with no line end after that.
std::string lines_of(const Field& field) {
    const std::string& allowed = field.codec.allowed;
    const std::string comment =
        field.comment.empty()
            ? ""
            : fmt::format("# {}{}{}.\n", field.comment, allowed.empty() ? "" : ": ", allowed);
    return fmt::format("{}{} = {}", comment, field.key.substr(field.key.rfind('.') + 1),
                       field.codec.write());
}

void set(Table& table, const Field& field) {
    std::string& text = table.text;
    const std::string_view section = section_of(field);
    if (const auto entry = table.entries.find(field.key); entry != table.entries.end()) {
        const Table::Entry& old = entry->second;
        text.replace(old.begin, old.end - old.begin, field.codec.write());
    } else if (const auto end = table.section_ends.find(section); end != table.section_ends.end()) {
        text.insert(end->second, fmt::format("\n{}", lines_of(field)));
    } else if (section.empty()) {
        text.insert(0, fmt::format("{}\n", lines_of(field)));
    } else {
        text += fmt::format("\n[{}]\n{}\n", section, lines_of(field));
    }
    table = read_table(text, name_in_messages);
}

}  // namespace

std::string write_settings(Settings settings, const BuiltIn& built_in) {
    std::string text = fmt::format("{}version = {}\n\n", preface, settings_version);
    std::string section;
    for (const Field& field : fields_of(settings, built_in)) {
        if (section_of(field) != section) {
            section = section_of(field);
            text += fmt::format("\n[{}]\n", section);
        }
        text += fmt::format("{}\n", lines_of(field));
    }
    return text;
}

std::string update_settings(Table table, Settings before, Settings after, const BuiltIn& built_in) {
    const std::vector<Field> old_fields = fields_of(before, built_in);
    const std::vector<Field> new_fields = fields_of(after, built_in);
    for (std::size_t index = 0; index < new_fields.size(); ++index) {
        if (new_fields[index].codec.write() != old_fields[index].codec.write()) {
            set(table, new_fields[index]);
        }
    }

    // Keys depend on one another: a binding in the file that clashes with a new one would undo it
    // at the next launch, so then the file takes all the keys that the player sees.
    const KeyMap read_back = read_settings(table, name_in_messages, built_in).settings.keys;
    bool undone = false;
    for (std::size_t action = 0; action < read_back.size(); ++action) {
        const KeyPair& chosen = after.keys[action];
        undone = undone || (chosen != before.keys[action] && chosen != read_back[action]);
    }
    for (const Field& field : new_fields) {
        if (undone && section_of(field) == "keys") {
            set(table, field);
        }
    }
    return std::move(table.text);
}

}  // namespace snake::formats
