#include "editor/editable_level.hpp"

#include <algorithm>
#include <climits>
#include <iterator>
#include <set>
#include <tuple>
#include <utility>

#include "snake/queries.hpp"

namespace snake::editor {
namespace {

std::pair<Cell, bool> cell_and_layer(const Placed& placed) {
    return {placed.cell, placed.is_mark()};
}

int food_number(const Placed& placed) {
    return placed.kind == Placed::Kind::food ? placed.number : 0;
}

/// Removes those that match, and returns them.
template <typename Thing, typename Matches>
std::vector<Thing> take_out(std::vector<Thing>& things, Matches matches) {
    std::vector<Thing> taken;
    std::ranges::copy_if(things, std::back_inserter(taken), matches);
    std::erase_if(things, matches);
    return taken;
}

}  // namespace

EditableLevel::EditableLevel(formats::Level level)
    : level_(std::move(level)), walls_(size().area()) {
    for (const Cell wall : std::exchange(level_.setup.walls, {})) {
        walls_[index(wall)] = true;
    }
    sort_by_cell();
    std::ranges::sort(level_.setup.placed, {}, cell_and_layer);
}

EditableLevel EditableLevel::blank(std::string name) {
    return EditableLevel(
        {{.rules = {.board = {24, 16}, .edges = Edges::walls, .step_ms = speed_level_ms[2]},
          .starts = {{{5, 8}, Direction::right}},
          .level_name = std::move(name)}});
}

formats::Level EditableLevel::to_level() const {
    formats::Level whole = level_;
    for (int y = 0; y < size().height; ++y) {
        for (int x = 0; x < size().width; ++x) {
            if (is_wall({x, y})) {
                whole.setup.walls.push_back({x, y});
            }
        }
    }
    std::ranges::sort(whole.setup.placed);  // As a file is read.
    return whole;
}

LevelSettings EditableLevel::settings() const {
    return {.name = name(),
            .author = level_.author,
            .scenery = scenery(),
            .rules = rules(),
            .rivals = formats::rivals_of(level_.setup),
            .par = level_.par,
            .seed = level_.fixed_seed ? std::optional(level_.setup.seed) : std::nullopt};
}

bool EditableLevel::is_warp(Cell cell) const {
    return std::ranges::binary_search(warps(), index(cell), {},
                                      [this](const Warp& warp) { return index(warp.entry); });
}

std::optional<Direction> EditableLevel::start_at(Cell cell) const {
    const auto start = std::ranges::find(starts(), cell, &Start::head);
    return start == starts().end() ? std::nullopt : std::optional(start->heading);
}

std::span<const Placed> EditableLevel::placed_at(Cell cell) const {
    const auto here = std::ranges::equal_range(placed(), cell, {}, &Placed::cell);
    return {here.begin(), here.end()};
}

int EditableLevel::highest_number() const {
    return placed().empty() ? 0 : food_number(std::ranges::max(placed(), {}, food_number));
}

void EditableLevel::apply(LevelSettings settings) {
    settings = suited_to_goal(std::move(settings));
    if (settings.rules.board != size()) {
        resize(settings.rules.board);
    }
    Setup& setup = level_.setup;
    setup.level_name = std::move(settings.name);
    setup.scenery = settings.scenery;
    setup.rules = settings.rules;
    setup.seed = settings.seed.value_or(0);
    formats::seat_rivals(setup, settings.rivals);
    level_.author = std::move(settings.author);
    level_.par = settings.par;
    level_.fixed_seed = settings.seed.has_value();
}

void EditableLevel::resize(BoardSize board) {
    formats::Level next = to_level();
    Setup& setup = next.setup;
    const auto outside = [board](Cell cell) { return !board.contains(cell); };
    setup.rules.board = board;
    std::erase_if(setup.walls, outside);
    std::erase_if(setup.starts, [&](const Start& start) { return outside(start.head); });
    std::erase_if(setup.warps, [&](const Warp& warp) {
        return outside(warp.entry) || outside(warp.exit.value_or(warp.entry));
    });
    const auto dropped =
        take_out(setup.placed, [&](const Placed& thing) { return outside(thing.cell); });
    *this = EditableLevel(std::move(next));
    if (std::ranges::any_of(dropped, [](const Placed& thing) { return food_number(thing) > 0; })) {
        renumber();
    }
}

void EditableLevel::add_wall(Cell cell) {
    const auto uses_cell = [cell](const Warp& warp) {
        return warp.entry == cell || warp.exit == cell;
    };
    if (!start_at(cell) && placed_at(cell).empty() && std::ranges::none_of(warps(), uses_cell)) {
        walls_[index(cell)] = true;
    }
}

bool EditableLevel::add_start(Start start) {
    if (std::ssize(starts()) >= max_seats && !start_at(start.head)) {
        return false;
    }
    erase_all_but_a_mark(start.head);
    level_.setup.starts.push_back(start);
    sort_by_cell();
    return true;
}

void EditableLevel::add_pair(Cell first, Cell second) {
    erase(first);
    erase(second);
    level_.setup.warps.push_back({first, second});
    level_.setup.warps.push_back({second, first});
    sort_by_cell();
}

void EditableLevel::add_warp(Warp warp) {
    erase(warp.entry);
    if (const auto exit = warp.exit;
        exit && (is_warp(*exit) || is_wall(*exit) || start_at(*exit))) {
        erase(*exit);
    }
    level_.setup.warps.push_back(warp);
    sort_by_cell();
}

bool EditableLevel::place(Placed thing) {
    const Cell cell = thing.cell;
    const bool replaces =
        std::ranges::count(placed_at(cell), thing.is_mark(), &Placed::is_mark) > 0;
    if (!replaces && std::ssize(placed()) >= max_placed) {
        return false;
    }
    if (is_wall(cell) || is_warp(cell) || (start_at(cell) && !thing.is_mark())) {
        erase_all_but_a_mark(cell);
    }
    std::vector<Placed>& all = level_.setup.placed;
    const auto old = std::ranges::equal_range(all, cell_and_layer(thing), {}, cell_and_layer);
    all.insert(all.erase(old.begin(), old.end()), thing);
    return true;
}

void EditableLevel::erase_all_but_a_mark(Cell cell) {
    walls_[index(cell)] = false;
    std::erase_if(level_.setup.starts, [cell](const Start& start) { return start.head == cell; });
    if (is_warp(cell)) {  // The exit of a one-way warp is a mark too.
        erase_warps_at(cell);
    }
    std::vector<Placed>& all = level_.setup.placed;
    const auto thing = std::ranges::equal_range(all, std::pair(cell, false), {}, cell_and_layer);
    all.erase(thing.begin(), thing.end());
}

void EditableLevel::erase_warps_at(Cell cell) {
    std::erase_if(level_.setup.warps,
                  [cell](const Warp& warp) { return warp.entry == cell || warp.exit == cell; });
}

void EditableLevel::erase_placed_at(Cell cell) {
    std::vector<Placed>& all = level_.setup.placed;
    const auto here = std::ranges::equal_range(all, cell, {}, &Placed::cell);
    all.erase(here.begin(), here.end());
}

void EditableLevel::erase(Cell cell) {
    erase_all_but_a_mark(cell);
    erase_warps_at(cell);
    erase_placed_at(cell);
}

void EditableLevel::erase_topmost(Cell cell) {
    if (start_at(cell) || placed_at(cell).size() > 1) {
        erase_all_but_a_mark(cell);
    } else if (!placed_at(cell).empty()) {
        erase_placed_at(cell);
    } else {
        erase(cell);
    }
}

void EditableLevel::move(Region region, Offset offset) {
    Setup& setup = level_.setup;
    std::vector<Cell> walls = region.cells();
    std::erase_if(walls, [this](Cell cell) { return !is_wall(cell); });
    for (const Cell wall : walls) {
        walls_[index(wall)] = false;
    }
    const auto heads =
        take_out(setup.starts, [&](const Start& start) { return region.contains(start.head); });
    const auto things =
        take_out(setup.placed, [&](const Placed& thing) { return region.contains(thing.cell); });
    const auto lifted = take_out(setup.warps, [&](const Warp& warp) {
        return region.contains(warp.entry) || region.contains(warp.exit.value_or(warp.entry));
    });

    land_warps(lifted, region, offset);
    for (const Cell wall : walls) {
        erase(offset(wall));
        add_wall(offset(wall));
    }
    for (const auto& [head, heading] : heads) {
        add_start({offset(head), heading});
    }
    for (Placed thing : things) {
        thing.cell = offset(thing.cell);
        place(thing);
    }
}

void EditableLevel::land_warps(std::span<const Warp> lifted, Region region, Offset offset) {
    std::set<Cell> landings;
    for (const auto& [entry, exit] : lifted) {
        for (const Cell end : {entry, exit.value_or(entry)}) {
            if (region.contains(end)) {
                landings.insert(offset(end));
            }
        }
    }
    for (const Cell cell : landings) {
        erase(cell);
    }
    const auto is_buried = [&](Cell end) {
        return !region.contains(end) && landings.contains(end);
    };
    const auto moved = [&](Cell end) { return region.contains(end) ? offset(end) : end; };
    for (const auto& [entry, exit] : lifted) {
        if (!is_buried(entry) && !is_buried(exit.value_or(entry))) {
            level_.setup.warps.push_back(
                {moved(entry), exit ? std::optional(moved(*exit)) : std::nullopt});
        }
    }
    sort_by_cell();
}

void EditableLevel::renumber() {
    std::set<int> numbers{0};
    for (const Placed& thing : placed()) {
        numbers.insert(food_number(thing));
    }
    for (Placed& thing : level_.setup.placed) {
        if (thing.kind == Placed::Kind::food) {
            thing.number =
                static_cast<int>(std::distance(numbers.begin(), numbers.find(thing.number)));
        }
    }
}

bool EditableLevel::plays_like(const EditableLevel& other) const {
    const auto round_of = [](const EditableLevel& level) {
        const Setup& setup = level.level_.setup;
        return std::tie(setup.rules, setup.seed, setup.players, setup.starts, setup.warps,
                        setup.placed, level.walls_);
    };
    return round_of(*this) == round_of(other);
}

std::size_t EditableLevel::bytes() const {
    return sizeof(EditableLevel) + walls_.size() / CHAR_BIT + warps().size() * sizeof(Warp) +
           starts().size() * sizeof(Start) + placed().size() * sizeof(Placed);
}

void EditableLevel::sort_by_cell() {
    std::ranges::sort(level_.setup.starts, {},
                      [this](const Start& start) { return index(start.head); });
    std::ranges::sort(level_.setup.warps, {},
                      [this](const Warp& warp) { return index(warp.entry); });
}

}  // namespace snake::editor
