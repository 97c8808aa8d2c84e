#include "formats/toml_statement.hpp"

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

#include "formats/input_error.hpp"
#include "formats/text.hpp"

namespace snake::formats {
namespace {

constexpr std::size_t max_bare_value_bytes = 100;

bool is_quote(char letter) {
    return letter == '"' || letter == '\'';
}

bool is_ascii(char byte) {
    return static_cast<unsigned char>(byte) < 0x80;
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
    std::string scan(std::string_view text) && {
        while (!text.empty() && (text.front() != '\n' || !closers_.empty())) {
            if (const std::size_t blanks = toml_blank_size(text)) {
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

}  // namespace

std::size_t toml_blank_size(std::string_view text) {
    if (text.starts_with('#')) {
        return std::min(text.find('\n'), text.size());
    }
    return space_size(text);
}

std::string scan_toml_statement(std::string_view text) {
    return StatementScanner().scan(text);
}

}  // namespace snake::formats
