#include "formats/table_scan.hpp"

#include <algorithm>
#include <array>

#include "formats/table.hpp"
#include "formats/text.hpp"

namespace snake::formats {
namespace {

bool is_quote(char letter) {
    return letter == '"' || letter == '\'';
}

int depth_change(char letter) {
    return int{letter == '[' || letter == '{'} - int{letter == ']' || letter == '}'};
}

/// The length of the string that `text` starts with, quotes included.
std::size_t string_size(std::string_view text) {
    const char quote = text.front();
    const bool multi_line = text.starts_with(std::string(3, quote));
    const std::string closing(multi_line ? 3 : 1, quote);
    for (std::size_t at = closing.size(); at < text.size(); ++at) {
        if (text[at] == '\n' && !multi_line) {
            return at;
        }
        if (text.substr(at).starts_with(closing)) {
            return multi_line ? std::min(text.find_first_not_of(quote, at), text.size()) : at + 1;
        }
        if (text[at] == '\\' && quote == '"' && !text.substr(at + 1).starts_with('\n')) {
            ++at;
        }
    }
    return text.size();
}

/// The length of the comment or unusual space that `text` starts with, if any.
std::size_t blank_size(std::string_view text) {
    if (text.front() == '#') {
        return std::min(text.find('\n'), text.size());
    }
    // No-break, ideographic and zero-width spaces, and a byte-order mark that was pasted in.
    constexpr std::array<std::string_view, 4> spaces{"\u00A0", "\u3000", "\u200B", "\uFEFF"};
    for (const std::string_view space : spaces) {
        if (text.starts_with(space)) {
            return space.size();
        }
    }
    return 0;
}

}  // namespace

Statement scan_statement(std::string_view text) {
    Statement statement;
    std::string& code = statement.code;
    int depth = 0;
    int dots = 0;
    while (code.size() < text.size() && (text[code.size()] != '\n' || depth > 0)) {
        const std::string_view rest = text.substr(code.size());
        const char letter = rest.front();
        if (is_quote(letter)) {
            code += rest.substr(0, string_size(rest));
        } else if (const std::size_t blanks = blank_size(rest)) {
            code.append(blanks, ' ');
        } else {
            code += lower_case(rest.substr(0, 1));
            depth += depth_change(letter);
            dots = letter == ',' ? 0 : dots + int{letter == '.'};
            if (static_cast<unsigned char>(letter) >= 0x80) {
                statement.fault = "text needs straight quotes around it";
            } else if (depth + dots > max_table_nesting) {
                statement.fault = "it is nested too deeply";
            }
        }
    }
    if (code.size() > max_statement_bytes && depth <= 0 && statement.fault.empty()) {
        statement.fault = "it is too long";
    }
    return statement;
}

std::size_t value_size(std::string_view code) {
    std::size_t size = 0;
    for (int depth = 0; size < code.size();) {
        const char letter = code[size];
        if (depth == 0 && (letter == ',' || letter == '}')) {
            break;
        }
        depth += depth_change(letter);
        size += is_quote(letter) ? string_size(code.substr(size)) : 1;
    }
    return code.substr(0, size).find_last_not_of(" \t") + 1;
}

}  // namespace snake::formats
