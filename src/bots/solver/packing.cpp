#include "bots/solver/packing.hpp"

#include <algorithm>
#include <cstdint>
#include <optional>

namespace snake::bots {
namespace {

// A number takes seven bits a byte, and the eighth says that more follow.
constexpr unsigned bits_a_byte = 7;
constexpr std::uint64_t more_follow = 1U << bits_a_byte;

struct PackWriter {
    std::string& bytes;
    const Grid& grid;

    template <typename Number>
    void operator()(Number number) {
        auto rest = static_cast<std::uint64_t>(number);
        for (; rest >= more_follow; rest >>= bits_a_byte) {
            bytes += static_cast<char>(rest | more_follow);
        }
        bytes += static_cast<char>(rest);
    }
    void operator()(Cell cell) { (*this)(grid.index(cell)); }
    void operator()(std::chrono::microseconds time) { (*this)(time.count()); }

    void size_of(const auto& list) { (*this)(list.size()); }
};

struct PackReader {
    std::string_view bytes;
    const Grid& grid;

    std::uint64_t next() {
        std::uint64_t number = 0;
        for (unsigned shift = 0;; shift += bits_a_byte) {
            const std::uint64_t byte = static_cast<unsigned char>(bytes.front());
            bytes.remove_prefix(1);
            number |= byte % more_follow << shift;
            if (byte < more_follow) {
                return number;
            }
        }
    }

    template <typename Number>
    void operator()(Number& number) {
        number = static_cast<Number>(next());
    }
    void operator()(Cell& cell) { cell = grid.cell_at(static_cast<int>(next())); }
    void operator()(std::chrono::microseconds& time) { time = std::chrono::microseconds(next()); }

    void size_of(auto& list) { list.resize(next()); }
};

void transfer_all(auto& stream, auto&... values) {
    (stream(values), ...);
}

/// One number says which of them are there.
template <typename... Values>
void transfer_optionals(auto& stream, std::optional<Values>&... values) {
    unsigned present = 0;
    unsigned bit = 0;
    ((present |= static_cast<unsigned>(values.has_value()) << bit++), ...);
    stream(present);
    const auto transfer_next = [&]<typename Value>(std::optional<Value>& value) {
        if (present % 2 == 1) {
            stream(value.emplace(value.value_or(Value{})));
        } else {
            value.reset();
        }
        present /= 2;
    };
    (transfer_next(values), ...);
}

/// Every random choice is made from the seed and the step's number.
bool depends_on_the_clock(const State& state) {
    const auto is_random = [](const Warp& warp) { return !warp.exit; };
    return state.rules.modes.any() || state.rules.food > 0 || state.rules.goal == Goal::survive ||
           std::ranges::any_of(state.grid.warps(), is_random);
}

/// With no mode on, no rule asks in what order, or which way, crates were pushed.
void forget_the_order_of_pushes(State& state) {
    if (!state.placed_modes.has(Mode::crates)) {
        return;
    }
    std::ranges::sort(state.food, {}, &Food::cell);
    const auto crates = std::ranges::stable_partition(
        state.pieces, [](const Piece& piece) { return piece.kind != piece_kinds::crate; });
    std::ranges::sort(crates, {}, &Piece::cell);
    for (Piece& crate : crates) {
        crate.direction.reset();
    }
}

}  // namespace

Packing::Packing(const State& start)
    : has_modes_(start.rules.modes.any()),
      clock_matters_(depends_on_the_clock(start)),
      terrain_(start.grid) {
    for (const Tile tile : {Tile::snake, Tile::food, Tile::item, Tile::piece}) {
        for (const Cell cell : terrain_.find_all(tile)) {
            terrain_[cell] = Tile::free;
        }
    }
}

std::string_view Packing::pack(State& state) {
    if (!has_modes_) {
        forget_the_order_of_pushes(state);
    }
    bytes_.clear();
    PackWriter writer{bytes_, terrain_};
    transfer(writer, state);
    if (has_modes_) {
        // A mode may change a tile and keep no list of it.
        paint(state, painted_);
        for (int position = 0; const Tile tile : state.grid.tiles()) {
            if (tile != painted_.tiles()[position]) {
                transfer_all(writer, position, tile);
            }
            ++position;
        }
    }
    return bytes_;
}

void Packing::unpack(std::string_view bytes, State& state) {
    PackReader reader{bytes, terrain_};
    transfer(reader, state);
    paint(state, state.grid);
    while (!reader.bytes.empty()) {
        Cell cell;
        reader(cell);
        reader(state.grid[cell]);
    }
}

template <typename Stream>
void Packing::transfer(Stream& stream, State& state) {
    // Naming every member makes a new one an error here, until it is packed or passed over.
    auto& [rules, phase, steps, elapsed, grid, open_cells, snakes, food, items, crossings,
           walls_changed_at, foods_eaten, seed, foods_placed, contest, pieces, version, echoes,
           placed_modes] = state;
    stream(foods_eaten);
    transfer(stream, snakes.front());
    stream.size_of(food);
    for (Food& each : food) {
        stream(each.cell);
    }
    stream.size_of(pieces);
    for (Piece& piece : pieces) {
        transfer(stream, piece);
    }
    if (clock_matters_) {
        transfer_all(stream, steps, foods_placed);
    }
    if (!has_modes_) {
        return;
    }
    transfer_all(stream, elapsed, open_cells);
    for (Food& each : food) {
        transfer_optionals(stream, each.running);
    }
    stream.size_of(items);
    for (auto& [cell, kind, lifetime, steps_left] : items) {
        transfer_all(stream, cell, kind, lifetime, steps_left);
    }
    stream.size_of(crossings);
    for (Cell& cell : crossings) {
        stream(cell);
    }
    stream.size_of(echoes);
    for (auto& [track, body] : echoes) {
        transfer(stream, track);
        transfer(stream, body);
    }
}

template <typename Stream>
void Packing::transfer(Stream& stream, Snake& snake) const {
    auto& [body, heading, alive, score, eaten, gait, power_left, wins, since, growing, cuts,
           death] = snake;
    stream(heading);
    transfer(stream, body);
    if (has_modes_) {
        transfer_all(stream, gait, growing, cuts);
        for (int& steps : power_left) {
            stream(steps);
        }
    }
}

template <typename Stream>
void Packing::transfer(Stream& stream, std::deque<Segment>& segments) const {
    stream.size_of(segments);
    for (Segment& segment : segments) {
        stream(segment.cell);
        if (has_modes_) {
            transfer_all(stream, segment.entered, segment.faint);
        }
    }
}

template <typename Stream>
void Packing::transfer(Stream& stream, Piece& piece) {
    auto& [kind, cell, direction, sides, value, link] = piece;
    auto number = std::ranges::find(kinds_, kind) - kinds_.begin();
    if (number == std::ssize(kinds_)) {
        kinds_.push_back(kind);
    }
    transfer_all(stream, number, cell, sides);
    kind = kinds_[number];
    transfer_optionals(stream, direction, value, link);
}

void Packing::paint(const State& state, Grid& grid) const {
    grid = terrain_;
    for (const Piece& piece : state.pieces) {
        if (piece.kind.tile != Tile::free) {
            grid[piece.cell] = piece.kind.tile;
        }
    }
    for (const Food& food : state.food) {
        grid[food.cell] = Tile::food;
    }
    for (const Item& item : state.items) {
        grid[item.cell] = Tile::item;
    }
    for (const Segment& segment : state.snakes.front().body) {
        grid[segment.cell] = Tile::snake;
    }
}

}  // namespace snake::bots
