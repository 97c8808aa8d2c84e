#include "formats/table.hpp"

// toml++ 3.3 asserts on some input that it then goes on to refuse properly, such as "a = [}".
#define TOML_ASSERT(condition) static_cast<void>(0)
#define TOML_ENABLE_FORMATTERS 0
#define TOML_ENABLE_WINDOWS_COMPAT 0
#include <algorithm>
#include <optional>

#include <fmt/core.h>
#include <toml++/toml.h>

#include "formats/decode.hpp"
#include "formats/input_error.hpp"
#include "formats/table_scan.hpp"
#include "formats/text.hpp"

namespace snake::formats {
namespace {

constexpr std::size_t max_section_name = 256;

std::string dotted(std::string_view section, std::string_view key) {
    return fmt::format("{}{}{}", section, section.empty() ? "" : ".", lower_case(key));
}

/// Puts the parser's words for the commonest slips into a player's.
std::string cause_of(const toml::parse_error& error) {
    const std::string_view words = error.description();
    const auto has = [&](std::string_view part) { return words.find(part) != words.npos; };
    if (has("escape sequence") || has("unicode scalar")) {
        return "a backslash needs 'single quotes' around the text, or write / instead";
    }
    if (has("utf-8")) {
        return "the file must be saved as UTF-8";
    }
    if (has("value type") || has("parsing boolean") || has("'inf'") || has("'nan'")) {
        return "a value is a number, true, false or text in \"quotes\"";
    }
    constexpr std::string_view preamble = "Error while parsing ";
    return one_line(replace_stray_bytes(words.substr(has(preamble) ? preamble.size() : 0)));
}

toml::table parse(std::string_view code) {
    try {
        return toml::parse(fmt::format("{}\n", code));
    } catch (const toml::parse_error& error) {
        throw InputError(cause_of(error));
    }
}

Table::Value value_of(const toml::node& node) {
    if (const toml::array* array = node.as_array()) {
        std::vector<std::string> texts;
        for (const toml::node& item : *array) {
            if (!item.is_string()) {
                return {};
            }
            texts.push_back(item.as_string()->get());
        }
        return texts;
    }
    switch (node.type()) {
        case toml::node_type::boolean: return node.as_boolean()->get();
        case toml::node_type::integer: return node.as_integer()->get();
        case toml::node_type::floating_point: return node.as_floating_point()->get();
        case toml::node_type::string: return node.as_string()->get();
        default: return {};
    }
}

/// The parser counts lines and characters from 1; this is the same place in bytes.
std::size_t offset_of(toml::source_position place, std::string_view code) {
    std::size_t at = 0;
    for (toml::source_index line = 1; line < place.line; ++line) {
        at = code.find('\n', at) + 1;
    }
    for (toml::source_index column = 1; column < place.column && at < code.size(); ++column) {
        do {
            ++at;
        } while (at < code.size() && (code[at] & 0xC0) == 0x80);
    }
    return at;
}

/// The name in "[a.b]". An item of a list, "[[a]]", gets a name that no format asks for.
std::string section_name(std::string_view heading, int line) {
    const bool listed = heading.starts_with("[[") && heading.ends_with("]]");
    const std::size_t brackets = listed ? 2 : 1;
    if (!heading.ends_with(']') || heading.size() > max_section_name) {
        throw InputError("a heading is a short name in [brackets], alone on its line");
    }
    const toml::table keys =
        parse(fmt::format("{} = 0", heading.substr(brackets, heading.size() - 2 * brackets)));
    std::string name;
    for (const toml::table* level = &keys; level != nullptr && !level->empty();
         level = level->cbegin()->second.as_table()) {
        name = dotted(name, level->cbegin()->first.str());
    }
    return listed ? fmt::format("{}[{}]", name, line) : name;
}

class Reader {
public:
    Reader(std::string text, std::string_view file_name) : file_name_(file_name) {
        table_.text = std::move(text);
    }

    Table read() && {
        while (at_ < table_.text.size()) {
            const std::string_view rest = std::string_view(table_.text).substr(at_);
            const std::string_view taken = rest.substr(0, read_statement(rest));
            line_ += 1 + static_cast<int>(std::ranges::count(taken, '\n'));
            at_ += taken.size() + 1;
        }
        return std::move(table_);
    }

private:
    /// Returns how much of `rest` it took.
    std::size_t read_statement(std::string_view rest) {
        const Statement statement = scan_statement(rest);
        const std::string_view code = trimmed(statement.code);
        if (code.empty()) {
            return statement.code.size();
        }
        const bool heading = code.starts_with('[');
        std::size_t size = statement.code.size();
        try {
            if (!statement.fault.empty()) {
                throw InputError(std::string(statement.fault));
            }
            if (heading) {
                section_ = section_name(code, line_);
            } else if (const toml::table values = parse(statement.code); section_) {
                add(values, *section_, statement.code);
            }
        } catch (const InputError& error) {
            // An unclosed bracket or quote must not take the following lines with it.
            size = std::min(rest.find('\n'), rest.size());
            complain(fmt::format("{} is left out{}: {}", excerpt(trimmed(rest.substr(0, size))),
                                 heading ? ", with its section" : "", error.what()));
            if (heading) {
                section_.reset();
            }
        }
        if (section_) {
            table_.section_ends[*section_] = at_ + size;
        }
        return size;
    }

    void add(const toml::table& values, std::string_view section, std::string_view code) {
        for (const auto& [key, node] : values) {
            const std::string name = dotted(section, key.str());
            if (const toml::table* inner = node.as_table()) {
                add(*inner, name, code);
                continue;
            }
            const std::size_t begin = offset_of(node.source().begin, code);
            const std::size_t end = begin + value_size(code.substr(begin));
            const auto [entry, fresh] = table_.entries.try_emplace(
                name, Table::Entry{value_of(node), line_, at_ + begin, at_ + end});
            if (!fresh) {
                complain(fmt::format("{} is left out: line {} has already set it", excerpt(name),
                                     entry->second.line));
            }
        }
    }

    void complain(std::string_view cause) {
        if (table_.problems.size() >= max_table_problems) {
            throw InputError(fmt::format("{} has over {} lines that are not TOML", file_name_,
                                         max_table_problems));
        }
        table_.problems.push_back(fmt::format("{}:{}: {}", file_name_, line_, cause));
    }

    std::string_view file_name_;
    Table table_;
    std::optional<std::string> section_{std::in_place};  ///< None below a broken heading.
    std::size_t at_ = 0;
    int line_ = 1;
};

}  // namespace

Table read_table(std::string_view bytes, std::string_view file_name) {
    if (bytes.size() > max_table_bytes) {
        throw InputError(fmt::format("{} is over {} KB", file_name, max_table_bytes / 1024));
    }
    return Reader(decode_keeping_stray_bytes(bytes, file_name), file_name).read();
}

}  // namespace snake::formats
