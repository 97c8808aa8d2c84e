#include "bots/solver/position_table.hpp"

#include <algorithm>
#include <functional>

namespace snake::bots {
namespace {

constexpr std::size_t position_page_size = std::size_t{32} << 10U;

}  // namespace

PositionTable::Index PositionTable::find_or_add(std::string_view bytes) {
    if (2 * entries_.size() >= slots_.size()) {
        slots_.assign(2 * slots_.size(), none);
        for (Index index = 0; const Entry& entry : entries_) {
            slot_for(entry.bytes) = index++;
        }
    }
    Index& slot = slot_for(bytes);
    if (slot == none) {
        slot = static_cast<Index>(entries_.size());
        entries_.push_back({keep(bytes)});
    }
    return slot;
}

std::vector<Direction> PositionTable::moves_to(Index index) const {
    std::vector<Direction> moves;
    for (; entries_[index].parent != none; index = entries_[index].parent) {
        moves.push_back(entries_[index].way);
    }
    std::ranges::reverse(moves);
    return moves;
}

std::size_t PositionTable::peak_bytes() const {
    // While the slots double, the old ones and the new are both there.
    const bool may_double = 2 * (entries_.size() + directions.size()) >= slots_.size();
    // A deque's own bookkeeping is less than a pointer for each entry.
    return entries_.size() * (sizeof(Entry) + sizeof(void*)) +
           slots_.size() * sizeof(Index) * (may_double ? 3 : 1) + page_bytes_ + position_page_size;
}

PositionTable::Index& PositionTable::slot_for(std::string_view bytes) {
    for (std::size_t place = std::hash<std::string_view>{}(bytes);; ++place) {
        Index& slot = slots_[place & (slots_.size() - 1)];
        if (slot == none || entries_[slot].bytes == bytes) {
            return slot;
        }
    }
}

std::string_view PositionTable::keep(std::string_view bytes) {
    if (pages_.empty() || pages_.back().capacity() - pages_.back().size() < bytes.size()) {
        pages_.emplace_back().reserve(std::max(position_page_size, bytes.size()));
        page_bytes_ += pages_.back().capacity();
    }
    std::vector<char>& page = pages_.back();
    return {&*page.insert(page.end(), bytes.begin(), bytes.end()), bytes.size()};
}

}  // namespace snake::bots
