#pragma once

#include <string>
#include <string_view>

namespace snake::formats {

/// One heading or `key = value` of a TOML file, which may span lines. Finding these first lets
/// each be parsed, and fail, alone.
struct Statement {
    /// Byte for byte as long as the source, with comments and no-break spaces blanked and all that
    /// is outside quotes in lower case. It stops before the line end.
    std::string code;

    /// Why it must not go to the parser, if there is a reason.
    std::string_view fault;
};

/// The statement that `text` starts with.
Statement scan_statement(std::string_view text);

/// The length of the value that a stretch of a valid `Statement::code` starts with.
std::size_t value_size(std::string_view code);

}  // namespace snake::formats
