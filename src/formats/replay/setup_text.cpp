#include "formats/replay/setup_text.hpp"

#include <algorithm>
#include <array>
#include <sstream>

#include <fmt/core.h>

#include "formats/input_error.hpp"
#include "formats/mode_list.hpp"
#include "formats/names.hpp"
#include "formats/replay/file.hpp"

namespace snake::formats {
namespace {

using formats::from_text;
using formats::to_text;

// A new enum needs only its `names_of`; any other new type, a `to_text` and a `from_text`.

constexpr auto names_of(Direction /*type*/) {
    return direction_names;
}

constexpr auto names_of(Edges /*type*/) {
    return edges_names;
}

constexpr auto names_of(Versus /*type*/) {
    return versus_names;
}

template <typename Enum>
concept Named = std::is_enum_v<Enum>;

template <Named Enum>
std::string to_text(Enum value) {
    return std::string(names_of(value)[value]);
}

template <Named Enum>
bool from_text(std::string_view text, Enum& value) {
    const auto parsed = names_of(value).parse(text);
    value = parsed.value_or(value);
    return parsed.has_value();
}

std::string to_text(BoardSize size) {
    return fmt::format("{}x{}", size.width, size.height);
}

bool from_text(std::string_view text, BoardSize& size) {
    const std::size_t cross = text.find('x');
    return cross != std::string_view::npos && from_text(text.substr(0, cross), size.width) &&
           from_text(text.substr(cross + 1), size.height);
}

std::string to_text(Modes modes) {
    return write_modes(modes);
}

bool from_text(std::string_view text, Modes& modes) {
    modes = read_modes(text);
    return true;
}

std::string to_text(Cell cell) {
    return fmt::format("{},{}", cell.x, cell.y);
}

bool from_text(std::string_view text, Cell& cell) {
    const std::size_t comma = text.find(',');
    return comma != std::string_view::npos && from_text(text.substr(0, comma), cell.x) &&
           from_text(text.substr(comma + 1), cell.y);
}

/// Reads "x,y>" and gives what follows.
std::optional<std::string_view> after_cell(std::string_view text, Cell& cell) {
    const std::size_t arrow = text.find('>');
    const bool read = arrow != std::string_view::npos && from_text(text.substr(0, arrow), cell);
    return read ? std::optional(text.substr(arrow + 1)) : std::nullopt;
}

std::string to_text(Start start) {
    return fmt::format("{}>{}", to_text(start.head), to_text(start.heading));
}

bool from_text(std::string_view text, Start& start) {
    const auto rest = after_cell(text, start.head);
    return rest && from_text(*rest, start.heading);
}

std::string to_text(const Warp& warp) {
    return fmt::format("{}>{}", to_text(warp.entry), warp.exit ? to_text(*warp.exit) : "?");
}

bool from_text(std::string_view text, Warp& warp) {
    const auto rest = after_cell(text, warp.entry);
    return rest && (*rest == "?" || from_text(*rest, warp.exit.emplace()));
}

// Cells are the path of a pen that goes over the board in reading order. It can go back, so that
// a list keeps its order and a setup that is read equals the one that was written.
constexpr char pen_skips = '.';
constexpr char pen_marks = '#';
constexpr char pen_returns = '<';
constexpr int max_cells = max_board_side * max_board_side;

std::string cells_to_text(const std::vector<Cell>& cells, int width) {
    std::string text;
    const auto add_run = [&text](int count, char symbol) {
        if (count > 0) {
            text += count > 1 ? std::to_string(count) : std::string();
            text += symbol;
        }
    };
    int pen = 0;
    int marks = 0;
    for (const Cell cell : cells) {
        const int position = cell.y * width + cell.x;
        if (position != pen) {
            add_run(marks, pen_marks);
            add_run(position - pen, pen_skips);
            add_run(pen - position, pen_returns);
            marks = 0;
        }
        ++marks;
        pen = position + 1;
    }
    add_run(marks, pen_marks);
    return text;
}

std::vector<Cell> cells_from_text(std::string_view key, std::string_view text, int width) {
    std::vector<Cell> cells;
    int pen = 0;
    while (!text.empty()) {
        const std::string_view run = text;
        const std::string_view digits = take_digits(text);
        const int count = digits.empty() ? 1 : parse_integer<int>(digits).value_or(0);
        if (count < 1 || count > max_cells || text.empty()) {
            refuse_value(key, run);
        }
        const char symbol = text.front();
        text.remove_prefix(1);
        pen += symbol == pen_returns ? -count : count;
        const bool known = symbol == pen_skips || symbol == pen_marks || symbol == pen_returns;
        if (!known || pen < 0 || pen > max_cells) {
            refuse_value(key, run);
        }
        for (int position = pen - count; symbol == pen_marks && position < pen; ++position) {
            cells.push_back({position % width, position / width});
        }
        if (std::ssize(cells) > max_cells) {
            throw InputError(fmt::format("it has over {} {}", max_cells, key));
        }
    }
    return cells;
}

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
                const auto text = lines.take(key);
                if (text && !from_text(*text, member_of(setup, Member))) {
                    refuse_value(key, *text);
                }
            }};
}

/// A list of cells. It must come after the board in the table.
template <auto Member>
constexpr SetupField cells_field(std::string_view name) {
    return {name,
            [](std::string_view key, const Setup& setup) {
                return long_key_lines(key, cells_to_text(setup.*Member, setup.rules.board.width));
            },
            [](std::string_view key, KeyLines& lines, Setup& setup) {
                const int width = std::max(setup.rules.board.width, 1);
                setup.*Member = cells_from_text(key, lines.take_long(key), width);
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

/// A line for each seat, with its number from 1 after the key.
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
                    const auto text = lines.take(fmt::format("{}-{}", key, seat));
                    if (!text) {
                        break;
                    }
                    if (!from_text(*text, (setup.*Member).emplace_back())) {
                        refuse_value(key, *text);
                    }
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
    if (setup.version != rules_version) {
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
