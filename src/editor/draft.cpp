#include "editor/draft.hpp"

#include <iomanip>
#include <iterator>
#include <sstream>
#include <utility>

#include <fmt/format.h>

#include "formats/input_error.hpp"
#include "formats/text.hpp"
#include "storage/files.hpp"

// A draft lists the board's size and what is on it, one thing a line. After the word "level" comes
// a level file with an empty board, for everything else.

namespace snake::editor {
namespace {

constexpr std::string_view draft_signature = "snakedraft 1";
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

void read_cells(std::istream& in, BoardSize size, Setup& setup) {
    for (std::string word; in >> word && word != "level";) {
        const Cell cell = read_cell(in, size);
        if (word == "wall") {
            setup.walls.push_back(cell);
        } else if (word == "start") {
            setup.starts.push_back({cell, static_cast<Direction>(read_number(in, 0, 3))});
        } else if (word == "warp") {
            setup.warps.push_back({cell, read_cell(in, size)});
        } else {
            require_intact(word == "random");
            setup.warps.push_back({cell});
        }
    }
}

}  // namespace

std::string write_draft(const LevelDraft& draft) {
    formats::Level level = draft.level.to_level();
    Setup& setup = level.setup;
    std::ostringstream out;
    out << draft_signature << '\n' << std::quoted(formats::to_utf8(draft.file)) << '\n';
    out << setup.rules.board.width << ' ' << setup.rules.board.height << '\n';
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
    setup.rules.board = Rules{}.board;
    out << "level\n" << formats::write_level(level);
    return out.str();
}

LevelDraft read_draft(const std::string& text) {
    require_intact(text.starts_with(draft_signature));
    std::istringstream in(text.substr(draft_signature.size()));
    std::string file;
    in >> std::quoted(file);
    const BoardSize size{read_number(in, min_board_side, max_board_side),
                         read_number(in, min_board_side, max_board_side)};
    Setup drawn;
    read_cells(in, size, drawn);
    const std::string rest(std::istreambuf_iterator<char>(in >> std::ws), {});
    formats::Level level = formats::read_level(rest, "draft.snakelevel");
    level.setup.rules.board = size;
    level.setup.walls = std::move(drawn.walls);
    level.setup.starts = std::move(drawn.starts);
    level.setup.warps = std::move(drawn.warps);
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
