#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <limits>
#include <string_view>
#include <vector>

#include "snake/geometry.hpp"

namespace snake::bots {

/// The positions that a search has met, each with the shortest way to it that is known.
class PositionTable {
public:
    using Index = std::uint32_t;
    static constexpr Index none = std::numeric_limits<Index>::max();

    struct Entry {
        std::string_view bytes;
        Index parent = none;
        int steps = std::numeric_limits<int>::max();
        Direction way{};  ///< From the parent.
    };

    /// Adds the position if it is new, with no way to it yet.
    Index find_or_add(std::string_view bytes);

    Entry& operator[](Index index) { return entries_[index]; }
    std::size_t size() const { return entries_.size(); }

    /// The moves from the position that has no parent.
    std::vector<Direction> moves_to(Index index) const;

    /// The most memory that it can hold while a few more positions are added.
    std::size_t peak_bytes() const;

private:
    Index& slot_for(std::string_view bytes);
    std::string_view keep(std::string_view bytes);

    std::deque<Entry> entries_;
    std::vector<Index> slots_ = std::vector<Index>(1024, none);  ///< At most half are taken.
    std::deque<std::vector<char>> pages_;                        ///< They never move or grow.
    std::size_t page_bytes_ = 0;
};

}  // namespace snake::bots
