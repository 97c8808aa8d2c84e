#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <unordered_map>
#include <vector>

#include "gfx/gpu/device.hpp"
#include "gfx/raster_cache.hpp"

namespace snake::gfx {

/// Keeps rasters on shelves in a few square textures, its pages, so that a frame takes few draw
/// calls. A large raster is cut into pieces. When all pages are full, the oldest is used again.
class Atlas {
public:
    /// Where a piece's top left is. A margin of one pixel shows what lies round it in its raster.
    struct Slot {
        Texture* page = nullptr;
        Point corner;
    };

    /// `before_overwriting` must draw all that has been queued from the atlas.
    Atlas(Device& device, std::function<void()> before_overwriting);

    int page_side() const { return page_side_; }
    int piece_side() const { return page_side_ / 2 - 2 * margin; }

    /// Takes room for about this many pixels, and no more. Call it between frames.
    void set_capacity(std::size_t pixels);

    /// Of the piece in this column and row. The raster must last until `upload`.
    Slot slot_of(const Raster& raster, Point piece);

    /// Sends the new pieces to the device, a shelf at a time: each upload is costly.
    void upload();

private:
    static constexpr int margin = 1;

    struct Arrival {
        const Image* image = nullptr;
        Rect part;
    };

    struct Shelf {
        int top = 0;
        int height = 0;
        int filled = 0;
        int uploaded = 0;
        std::vector<Arrival> arrivals;  ///< From `uploaded` to `filled`.
    };

    /// Null if the open page has no room.
    Shelf* shelf_for(Size size);
    void open_next_page();

    Device& device_;
    std::function<void()> before_overwriting_;
    int page_side_;
    std::size_t most_pages_ = 1;
    std::vector<std::unique_ptr<Texture>> pages_;  ///< From the oldest to the open one.
    std::vector<Shelf> shelves_;                   ///< Of the open page.
    std::unordered_map<std::uint64_t, Slot> slots_;
};

}  // namespace snake::gfx
