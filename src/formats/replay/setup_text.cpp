#include "formats/replay/setup_text.hpp"

#include <algorithm>
#include <array>
#include <sstream>

#include <fmt/core.h>

#include "formats/input_error.hpp"
#include "formats/replay/cell_path.hpp"
#include "formats/replay/file.hpp"

namespace snake::formats {
namespace {

struct SetupField {
    std::string_view key;
    std::string (*write)(std::string_view key, const Setup& setup);
    void (*read)(std::string_view key, KeyLines& lines, Setup& setup);
};

template <typename Value>
auto& member_of(auto& setup, Value Setup::*member) {
    return setup.*member;
}

template <typename Value>
auto& member_of(auto& setup, Value Rules::*member) {
    return setup.rules.*member;
}

/// A member of `Setup` or of `Rules`, on one line. It is left out at its default.
template <auto Member>
constexpr SetupField field(std::string_view name) {
    return {name,
            [](std::string_view key, const Setup& setup) {
                const Setup defaults;
                const auto& value = member_of(setup, Member);
                return value == member_of(defaults, Member) ? std::string()
                                                            : key_line(key, to_text(value));
            },
            [](std::string_view key, KeyLines& lines, Setup& setup) {
                lines.take_into(key, member_of(setup, Member));
            }};
}

/// A list of cells. It must come after the board in the table.
template <auto Member>
constexpr SetupField cells_field(std::string_view name) {
    return {name,
            [](std::string_view key, const Setup& setup) {
                return long_key_lines(key, write_cell_path(setup.*Member, setup.rules.board.width));
            },
            [](std::string_view key, KeyLines& lines, Setup& setup) {
                const int width = std::max(setup.rules.board.width, 1);
                setup.*Member = read_cell_path(key, lines.take_long(key), width);
            }};
}

/// A list of anything else, with a semicolon after each.
template <auto Member>
constexpr SetupField list_field(std::string_view name) {
    return {name,
            [](std::string_view key, const Setup& setup) {
                std::string text;
                for (const auto& element : setup.*Member) {
                    text += to_text(element) + ';';
                }
                return long_key_lines(key, text);
            },
            [](std::string_view key, KeyLines& lines, Setup& setup) {
                std::istringstream text(lines.take_long(key));
                for (std::string element; std::getline(text, element, ';');) {
                    if (std::ssize(setup.*Member) == max_cells ||
                        !from_text(element, (setup.*Member).emplace_back())) {
                        refuse_value(key, element);
                    }
                }
            }};
}

/// A label for each seat, with its number from 1 after the key.
template <auto Member>
constexpr SetupField seats_field(std::string_view name) {
    return {name,
            [](std::string_view key, const Setup& setup) {
                std::string text;
                for (std::size_t seat = 0; seat < (setup.*Member).size(); ++seat) {
                    text += key_line(fmt::format("{}-{}", key, seat + 1),
                                     to_text((setup.*Member)[seat]));
                }
                return text;
            },
            [](std::string_view key, KeyLines& lines, Setup& setup) {
                for (int seat = 1; seat <= max_seats; ++seat) {
                    std::string label;
                    if (!lines.take_into(fmt::format("{}-{}", key, seat), label)) {
                        break;
                    }
                    (setup.*Member).push_back(std::move(label));
                }
            }};
}

// Stored rounds rely on the defaults, and scores are grouped by this text: add to the table, but
// change neither a default nor the order.
constexpr std::array fields{
    field<&Rules::board>("board"),
    field<&Rules::edges>("edges"),
    field<&Rules::length>("length"),
    field<&Rules::heading>("heading"),
    field<&Rules::step_ms>("step-ms"),
    field<&Rules::rising_speed>("rising-speed"),
    field<&Rules::food>("food"),
    field<&Rules::mixed_fruit>("mixed-fruit"),
    field<&Setup::seed>("seed"),
    field<&Setup::seats>("seats"),
    cells_field<&Setup::walls>("walls"),
    list_field<&Setup::warps>("warps"),
    list_field<&Setup::starts>("starts"),
    field<&Rules::modes>("modes"),
    field<&Rules::target>("target"),
    field<&Setup::level_name>("level"),
    field<&Setup::challenge>("challenge"),
    field<&Rules::versus>("match"),
    field<&Rules::bouts>("rounds"),
    field<&Rules::seconds>("seconds"),
    seats_field<&Setup::players>("player"),
};

}  // namespace

std::string write_setup(const Setup& setup) {
    std::string text = key_line("rules", to_text(setup.version));
    for (const SetupField& each : fields) {
        text += each.write(each.key, setup);
    }
    return text;
}

Setup take_setup(KeyLines& lines) {
    Setup setup;
    if (const std::string version = lines.take_required("rules");
        !from_text(version, setup.version)) {
        refuse_value("rules", version);
    }
    // Checked first, because the other lines may mean something else under other rules.
    if (setup.version < 1 || setup.version > rules_version) {
        throw InputError(
            fmt::format("it needs version {} of the rules, and this game has version {}",
                        setup.version, rules_version));
    }
    for (const SetupField& each : fields) {
        each.read(each.key, lines, setup);
    }
    return setup;
}

}  // namespace snake::formats
