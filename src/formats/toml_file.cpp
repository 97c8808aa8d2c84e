#include "formats/toml_file.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <utility>

#include <fmt/format.h>
#include <toml++/toml.h>

#include "formats/input_error.hpp"
#include "formats/near_miss.hpp"
#include "formats/text.hpp"

// toml++ stops at a file's first mistake, so each heading and each `key = value` is cut out and
// parsed alone. The scanner that cuts them also refuses the commonest mistakes, in a player's
// words, and those on which toml++ 3.3 asserts or has undefined behaviour.

namespace snake::formats {
namespace {

constexpr std::size_t max_heading_bytes = 256;
constexpr std::size_t max_bare_value_bytes = 100;

bool is_quote(char letter) {
    return letter == '"' || letter == '\'';
}

bool is_ascii(char byte) {
    return static_cast<unsigned char>(byte) < 0x80;
}

/// The length of the space or comment that `text` starts with, if any.
std::size_t blank_size(std::string_view text) {
    if (text.starts_with('#')) {
        return std::min(text.find('\n'), text.size());
    }
    return space_size(text);
}

/// `text` is what follows a backslash in double quotes.
void check_escape(std::string_view text, bool multi_line) {
    const std::size_t blanks = std::min(text.find_first_not_of(" \t\n"), text.size());
    if (multi_line && text.substr(0, blanks).find('\n') != std::string_view::npos) {
        if (blanks < text.size() && !is_ascii(text[blanks])) {
            throw InputError("write this text on one line, without the backslash");
        }
    } else if (text.starts_with('u') || text.starts_with('U')) {
        const std::size_t digits = text.starts_with('u') ? 4 : 8;
        if (text.find_first_not_of("0123456789abcdefABCDEF", 1) <= digits) {
            throw InputError(backslash_advice);
        }
    } else if (text.substr(0, 1).find_first_of("btnfr\"\\") != 0) {
        throw InputError(backslash_advice);
    }
}

/// The length of the string that `text` starts with, quotes included.
std::size_t string_size(std::string_view text) {
    const char quote = text.front();
    const bool multi_line = text.starts_with(std::string(3, quote));
    const std::string closing(multi_line ? 3 : 1, quote);
    for (std::size_t at = closing.size(); at < text.size(); ++at) {
        if (text[at] == '\n' && !multi_line) {
            break;
        }
        if (text.substr(at).starts_with(closing)) {
            return multi_line ? std::min(text.find_first_not_of(quote, at), text.size()) : at + 1;
        }
        if (text[at] == '\\' && quote == '"') {
            check_escape(text.substr(++at), multi_line);
        }
    }
    throw InputError("the closing quote is missing");
}

/// `code` starts with a value that has no quotes or brackets.
void check_bare_value(std::string_view code) {
    constexpr std::array<std::string_view, 4> words{"true", "false", "inf", "nan"};
    std::string_view value = trimmed(code.substr(0, code.find_first_of(",]}\n")));
    if (value.empty() || std::ranges::count(words, value) > 0) {
        return;
    }
    bool valid = value.size() <= max_bare_value_bytes && value.find_first_of("+-0123456789") == 0 &&
                 std::ranges::none_of(value, is_quote);
    // Only a date has a 't' or a space in it, before the two digits of the hour.
    while (valid && value.find_first_of("t ") != std::string_view::npos) {
        value.remove_prefix(value.find_first_of("t ") + 1);
        valid = take_digits(value).size() == 2;
    }
    if (!valid) {
        throw InputError("a value is a number, true, false or text in \"quotes\"");
    }
}

/// Finds the end of one heading or `key = value`, which may span lines.
class StatementScanner {
public:
    /// The statement that `text` starts with, byte for byte as long as its source, but with
    /// comments and unusual spaces blanked and all that is outside quotes in lower case.
    std::string scan(std::string_view text) && {
        while (!text.empty() && (text.front() != '\n' || !closers_.empty())) {
            if (const std::size_t blanks = blank_size(text)) {
                code_.append(take_front(text, blanks).size(), ' ');
            } else if (is_quote(text.front())) {
                code_ += take_front(text, string_size(text));
                value_is_next_ = false;
            } else {
                add_symbol(lower_case(take_front(text, 1)).front());
            }
        }
        if (code_.size() > max_statement_bytes && closers_.empty()) {
            throw InputError("it is too long");
        }
        require_utf8(code_);
        for (const std::size_t start : bare_values_) {
            check_bare_value(std::string_view(code_).substr(start));
        }
        return std::move(code_);
    }

private:
    void add_symbol(char symbol) {
        if (!is_ascii(symbol)) {
            throw InputError("text needs straight quotes around it");
        }
        if (symbol == '[' || symbol == '{') {
            closers_ += symbol == '[' ? ']' : '}';
        } else if ((symbol == ']' || symbol == '}') && !closers_.empty()) {
            if (closers_.back() != symbol) {
                throw InputError("expected '{}', not '{}'", closers_.back(), symbol);
            }
            closers_.pop_back();
        } else if (value_is_next_) {
            bare_values_.push_back(code_.size());
        }
        dots_ = symbol == ',' ? 0 : dots_ + std::size_t{symbol == '.'};
        if (closers_.size() + dots_ > max_toml_nesting) {
            throw InputError("it is nested too deeply");
        }
        if (symbol != '\n') {
            const bool in_list = closers_.ends_with(']');
            value_is_next_ =
                symbol == '=' || (symbol == '[' && value_is_next_) || (symbol == ',' && in_list);
        }
        code_ += symbol;
    }

    std::string code_;
    std::string closers_;  ///< Of the brackets that are open, the innermost last.
    std::vector<std::size_t> bare_values_;
    std::size_t dots_ = 0;
    bool value_is_next_ = false;
};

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
        while (const std::size_t blanks = blank_size(start)) {
            start.remove_prefix(blanks);
        }
        if (start.empty()) {
            return size;
        }
        const bool heading = start.starts_with('[');
        try {
            const std::string code = StatementScanner().scan(heading ? first_line : rest);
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
    for (const char letter : one_line(replace_invalid_utf8(text))) {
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
