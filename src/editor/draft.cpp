#include "editor/draft.hpp"

#include <iomanip>
#include <iterator>
#include <sstream>
#include <utility>

#include <fmt/format.h>

#include "formats/input_error.hpp"
#include "formats/names.hpp"
#include "formats/text.hpp"
#include "storage/files.hpp"

// A draft lists the board's size and what is on it, one thing a line, and from version 2 the goal
// and the rivals. After the word "level" comes a level file with an empty board, for everything
// else.

namespace snake::editor {
namespace {

constexpr std::string_view draft_signature = "snakedraft";
constexpr int draft_version = 2;
constexpr std::size_t max_draft_bytes = std::size_t{4} << 20U;

void require_intact(bool intact) {
    if (!intact) {
        throw formats::InputError("the draft is damaged, or comes from a later version");
    }
}

int read_number(std::istream& in, int least, int most) {
    int number = 0;
    require_intact(in >> number && number >= least && number <= most);
    return number;
}

Cell read_cell(std::istream& in, BoardSize size) {
    return {read_number(in, 0, size.width - 1), read_number(in, 0, size.height - 1)};
}

template <typename Enum, std::size_t Count>
Enum read_name(std::istream& in, const formats::Names<Enum, Count>& names) {
    std::string word;
    in >> word;
    const auto value = names.parse(word);
    require_intact(value.has_value());
    return value.value_or(Enum{});
}

Direction read_direction(std::istream& in) {
    return static_cast<Direction>(read_number(in, 0, 3));
}

Placed read_piece(std::istream& in, Cell cell) {
    const Placed::Kind kind = read_name(in, formats::placed_names);
    const bool locks = kind == Placed::Kind::key || kind == Placed::Kind::door;
    const int number = locks ? read_number(in, 1, max_key_number)
                             : read_number(in, 0, kind == Placed::Kind::food ? max_food_number : 0);
    return {kind, cell, number, read_direction(in)};
}

void read_cells(std::istream& in, BoardSize size, Setup& setup) {
    for (std::string word; in >> word;) {
        const Cell cell = read_cell(in, size);
        if (word == "wall") {
            setup.walls.push_back(cell);
        } else if (word == "start") {
            setup.starts.push_back({cell, read_direction(in)});
        } else if (word == "warp") {
            setup.warps.push_back({cell, read_cell(in, size)});
        } else if (word == "piece") {
            setup.placed.push_back(read_piece(in, cell));
        } else {
            require_intact(word == "random");
            setup.warps.push_back({cell});
        }
    }
}

/// What `bare_maze` leaves out of the settings, because it may not suit an empty board.
std::string write_goal(const LevelSettings& settings) {
    const Rules& rules = settings.rules;
    std::string line = fmt::format("goal {} {} {} {} {} {}", formats::goal_names[rules.goal],
                                   rules.target, rules.steps_to_last, rules.food,
                                   formats::yes_no_names[rules.puzzle], settings.rivals.size());
    for (const formats::BotKind rival : settings.rivals) {
        line.append(" ").append(formats::bot_names[rival]);
    }
    return line;
}

void read_goal(std::istream& in, Setup& setup) {
    std::string word;
    require_intact(in >> word && word == "goal");
    setup.rules.goal = read_name(in, formats::goal_names);
    setup.rules.target = read_number(in, 0, max_food);
    setup.rules.steps_to_last = read_number(in, 0, max_steps_to_last);
    setup.rules.food = read_number(in, 0, max_food);
    setup.rules.puzzle = read_name(in, formats::yes_no_names);
    std::vector<formats::BotKind> rivals(read_number(in, 0, max_seats - 1));
    for (formats::BotKind& rival : rivals) {
        rival = read_name(in, formats::bot_names);
    }
    formats::seat_rivals(setup, rivals);
}

}  // namespace

std::string write_draft(const LevelDraft& draft) {
    formats::Level level = draft.level.to_level();
    Setup& setup = level.setup;
    std::ostringstream out;
    out << draft_signature << ' ' << draft_version << '\n';
    out << std::quoted(formats::to_utf8(draft.file)) << '\n';
    out << setup.rules.board.width << ' ' << setup.rules.board.height << '\n';
    out << write_goal(draft.level.settings()) << '\n';
    for (const Cell wall : std::exchange(setup.walls, {})) {
        out << fmt::format("wall {} {}\n", wall.x, wall.y);
    }
    for (const auto& [head, heading] : std::exchange(setup.starts, {Start{}})) {
        out << fmt::format("start {} {} {}\n", head.x, head.y, static_cast<int>(heading));
    }
    for (const auto& [entry, exit] : std::exchange(setup.warps, {})) {
        out << (exit ? fmt::format("warp {} {} {} {}\n", entry.x, entry.y, exit->x, exit->y)
                     : fmt::format("random {} {}\n", entry.x, entry.y));
    }
    for (const auto& [kind, cell, number, direction] : setup.placed) {
        out << fmt::format("piece {} {} {} {} {}\n", cell.x, cell.y, formats::placed_names[kind],
                           number, static_cast<int>(direction));
    }
    setup = bare_maze(setup);
    setup.rules.board = Rules{}.board;
    out << "level\n" << formats::write_level(level);
    return out.str();
}

LevelDraft read_draft(const std::string& text) {
    require_intact(text.starts_with(draft_signature));
    std::istringstream in(text.substr(draft_signature.size()));
    const int version = read_number(in, 1, draft_version);
    std::string file;
    in >> std::quoted(file);
    const BoardSize size{read_number(in, min_board_side, max_board_side),
                         read_number(in, min_board_side, max_board_side)};

    constexpr std::string_view level_opening = "\nlevel\n";
    const std::string rest(std::istreambuf_iterator<char>(in), {});
    const std::size_t opening = rest.find(level_opening);
    require_intact(opening != std::string::npos);
    formats::Level level =
        formats::read_level(rest.substr(opening + level_opening.size()), "draft.snakelevel");
    level.setup.rules.board = size;
    level.setup.starts.clear();

    std::istringstream lines(rest.substr(0, opening));
    if (version > 1) {
        read_goal(lines, level.setup);
    }
    read_cells(lines, size, level.setup);
    return {EditableLevel(std::move(level)), formats::to_path(file)};
}

std::optional<LevelDraft> DraftFile::load() {
    std::error_code unknown;
    if (!std::filesystem::exists(path_, unknown)) {
        return std::nullopt;
    }
    try {
        return read_draft(storage::read_file(path_, max_draft_bytes));
    } catch (const formats::InputError& cause) {
        try {
            report(
                fmt::format("{}: {}", formats::to_utf8(storage::keep_aside(path_)), cause.what()));
        } catch (const formats::InputError& error) {
            report(error.what());
        }
        return std::nullopt;
    }
}

void DraftFile::keep(LevelDraft draft) {
    saver_.post_latest([this, kept = std::move(draft)] {
        try {
            storage::write_atomically(path_, write_draft(kept));
        } catch (const formats::InputError& error) {
            report(error.what());
        }
    });
}

void DraftFile::discard() {
    saver_.post_latest([this] {
        // One that stays is only offered again.
        std::error_code ignored;
        std::filesystem::remove(path_, ignored);
    });
}

void DraftFile::report(std::string problem) {
    const std::scoped_lock lock(mutex_);
    problem_ = std::move(problem);
}

std::optional<std::string> DraftFile::take_problem() {
    const std::scoped_lock lock(mutex_);
    return std::exchange(problem_, std::nullopt);
}

}  // namespace snake::editor
