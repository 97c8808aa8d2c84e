#include "formats/replay/cell_path.hpp"

#include <fmt/core.h>

#include "formats/input_error.hpp"
#include "formats/replay/key_lines.hpp"
#include "formats/text.hpp"

namespace snake::formats {
namespace {

constexpr char pen_skips = '.';
constexpr char pen_marks = '#';
constexpr char pen_returns = '<';

}  // namespace

std::string write_cell_path(const std::vector<Cell>& cells, int width) {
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

std::vector<Cell> read_cell_path(std::string_view key, std::string_view text, int width) {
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

}  // namespace snake::formats
