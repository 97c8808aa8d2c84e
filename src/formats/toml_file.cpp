#include "formats/toml_file.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include <fmt/format.h>
#include <toml++/toml.h>

#include "formats/input_error.hpp"
#include "formats/near_miss.hpp"
#include "formats/text.hpp"
#include "formats/toml_statement.hpp"

// toml++ stops at a file's first mistake, so each heading and each `key = value` is cut out and
// parsed alone.

namespace snake::formats {
namespace {

constexpr std::size_t max_heading_bytes = 256;

toml::table parse_statement(std::string_view code) {
    try {
        return toml::parse(fmt::format("{}\n", code));
    } catch (const toml::parse_error& error) {
        throw InputError("{}", replace_invalid_utf8(error.description()));
    }
}

TomlFile::Value value_of(const toml::node& node) {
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
    std::string_view rest = code;
    for (toml::source_index line = 1; line < place.line; ++line) {
        take_line(rest);
    }
    for (toml::source_index column = 1; column < place.column && !rest.empty(); ++column) {
        take_character(rest);
    }
    return code.size() - rest.size();
}

std::string dotted(std::string_view section, std::string_view key) {
    return fmt::format("{}{}{}", section, section.empty() ? "" : ".", lower_case(key));
}

/// The name in "[a.b]". An item of a list, "[[a]]", gets a name that no format asks for.
std::string section_name(std::string_view heading, int line) {
    const bool listed = heading.starts_with("[[") && heading.ends_with("]]");
    const std::size_t brackets = listed ? 2 : 1;
    if (!heading.ends_with(']') || heading.size() > max_heading_bytes) {
        throw InputError("a heading is a short name in [brackets], alone on its line");
    }
    // As the end of a dotted key, because the parser asserts on some broken headings.
    const toml::table keys = parse_statement(
        fmt::format("root.{} = 0", heading.substr(brackets, heading.size() - 2 * brackets)));
    std::string name;
    for (const toml::table* level = keys["root"].as_table(); level != nullptr && !level->empty();
         level = level->cbegin()->second.as_table()) {
        name = dotted(name, level->cbegin()->first.str());
    }
    return listed ? fmt::format("{}[{}]", name, line) : name;
}

class TomlReader {
public:
    TomlReader(std::string text, std::string_view file_name, BrokenLine broken)
        : file_name_(file_name), broken_(broken), file_{.text = std::move(text)} {}

    TomlFile read() && {
        while (at_ < file_.text.size()) {
            const std::string_view rest = std::string_view(file_.text).substr(at_);
            const std::string_view taken = rest.substr(0, read_statement(rest));
            line_ += 1 + static_cast<int>(std::ranges::count(taken, '\n'));
            at_ += taken.size() + 1;
            if (broken_ == BrokenLine::refuses_the_file && !file_.problems.empty()) {
                throw InputError(file_.problems.front());
            }
        }
        return std::move(file_);
    }

private:
    /// Returns how much of `rest` it took.
    std::size_t read_statement(std::string_view rest) {
        // An unclosed bracket or quote must not take the following lines with it.
        const std::string_view first_line = rest.substr(0, rest.find('\n'));
        std::size_t size = first_line.size();
        std::string_view start = first_line;
        while (const std::size_t blanks = toml_blank_size(start)) {
            start.remove_prefix(blanks);
        }
        if (start.empty()) {
            return size;
        }
        const bool heading = start.starts_with('[');
        try {
            const std::string code = scan_toml_statement(heading ? first_line : rest);
            if (heading) {
                section_ = section_name(trimmed(code), line_);
            } else if (code.find('=') == std::string::npos) {
                throw InputError("a line is key = value, a [heading] or a # comment");
            } else if (const toml::table values = parse_statement(code); section_) {
                add(values, *section_, code);
            }
            size = code.size();
        } catch (const InputError& error) {
            // Any other cause may only follow from the encoding.
            const bool readable = is_utf8(first_line.substr(0, first_line.find('#')));
            complain(trimmed(first_line), readable ? error.what() : utf8_advice, heading);
            if (heading) {
                section_.reset();
            }
        }
        if (section_) {
            file_.section_ends[*section_] = at_ + size;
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
            const auto [entry, fresh] = file_.entries.try_emplace(
                name,
                TomlFile::Entry{value_of(node), line_, at_ + offset_of(node.source().begin, code),
                                at_ + offset_of(node.source().end, code)});
            if (!fresh) {
                complain(name, fmt::format("line {} has already set it", entry->second.line));
            }
        }
    }

    void complain(std::string_view what, std::string_view cause, bool is_heading = false) {
        if (file_.problems.size() >= max_toml_problems) {
            throw InputError("{} has over {} lines that are not TOML", file_name_,
                             max_toml_problems);
        }
        const std::string_view fate = is_heading ? "is left out, with its section" : "is left out";
        const std::string verdict = broken_ == BrokenLine::is_left_out
                                        ? fmt::format("{} {}", excerpt(what), fate)
                                        : fmt::format("'{}' cannot be read", excerpt(what));
        file_.problems.push_back(fmt::format("{}:{}: {}: {}", file_name_, line_, verdict, cause));
    }

    std::string_view file_name_;
    BrokenLine broken_;
    TomlFile file_;
    std::optional<std::string> section_{std::in_place};  ///< None below a broken heading.
    std::size_t at_ = 0;
    int line_ = 1;
};

}  // namespace

TomlFile read_toml(std::string_view bytes, std::string_view file_name, BrokenLine broken) {
    if (bytes.size() > max_toml_bytes) {
        throw InputError("{} is over {} KB", file_name, max_toml_bytes / 1024);
    }
    return TomlReader(decode_text(bytes, file_name), file_name, broken).read();
}

std::string toml_string(std::string_view text) {
    std::string quoted = "\"";
    for (const char letter : valid_line(text)) {
        if (letter == '"' || letter == '\\') {
            quoted += '\\';
        }
        quoted += letter;
    }
    return quoted + '"';
}

std::string hint_for_key(std::string_view key, const std::vector<std::string>& known) {
    const auto name_of = [](std::string_view path) { return path.substr(path.rfind('.') + 1); };
    const auto heading_of = [&](std::string_view path) {
        return path.substr(0, std::max<std::size_t>(path.size() - name_of(path).size(), 1) - 1);
    };
    // Those under a like heading come first, to win among equals.
    std::vector<std::string_view> keys(known.begin(), known.end());
    std::ranges::stable_partition(keys, [&](std::string_view each) {
        return nearest_word(heading_of(key), {heading_of(each)}).has_value();
    });
    std::vector<std::string_view> names(keys.size());
    std::ranges::transform(keys, names.begin(), name_of);
    const auto name = nearest_word(name_of(key), names);
    if (!name) {
        return "";
    }
    const std::string_view heading = heading_of(*std::ranges::find(keys, *name, name_of));
    if (heading == heading_of(key)) {
        return did_you_mean(*name);
    }
    return fmt::format("{} It belongs {}", did_you_mean(*name),
                       heading.empty() ? "above all headings" : fmt::format("under [{}]", heading));
}

}  // namespace snake::formats
