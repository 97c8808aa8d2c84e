#include "gfx/gpu/atlas.hpp"

#include <algorithm>
#include <utility>

#include "gfx/dirty_rects.hpp"

namespace snake::gfx {
namespace {

constexpr int usual_page_side = 1024;
constexpr std::size_t fewest_pages = 4;

}  // namespace

Atlas::Atlas(Device& device, std::function<void()> before_overwriting)
    : device_(device),
      before_overwriting_(std::move(before_overwriting)),
      page_side_(std::min(usual_page_side, device.largest_texture_side())) {}

void Atlas::set_capacity(std::size_t pixels) {
    most_pages_ = std::max(pixels / page_side_ / page_side_, fewest_pages);
    if (pages_.size() > most_pages_) {
        pages_.clear();
        shelves_.clear();
        slots_.clear();
    }
}

Atlas::Slot Atlas::slot_of(const Raster& raster, Point piece) {
    const std::uint64_t key =
        hash_combine(hash_combine(hash_combine(0, raster.id), piece.x), piece.y);
    if (const auto found = slots_.find(key); found != slots_.end()) {
        return found->second;
    }
    const int side = piece_side();
    const Rect part = Rect{piece.x * side, piece.y * side, side, side}
                          .intersection(Rect::of(raster.image.size()))
                          .grown(margin);
    Shelf* shelf = pages_.empty() ? nullptr : shelf_for(part.size());
    if (shelf == nullptr) {
        open_next_page();
        shelf = shelf_for(part.size());
    }
    const Slot slot{pages_.back().get(), {shelf->filled + margin, shelf->top + margin}};
    shelf->arrivals.push_back({&raster.image, part});
    shelf->filled += part.width;
    return slots_[key] = slot;
}

void Atlas::upload() {
    for (Shelf& shelf : shelves_) {
        if (shelf.arrivals.empty()) {
            continue;
        }
        const auto height_of = [](const Arrival& arrival) { return arrival.part.height; };
        Image strip({shelf.filled - shelf.uploaded,
                     height_of(std::ranges::max(shelf.arrivals, {}, height_of))});
        int left = 0;
        for (const auto& [image, part] : shelf.arrivals) {
            strip.copy(*image, {left - part.x, -part.y}, {left, 0, part.width, part.height});
            left += part.width;
        }
        shelf.arrivals.clear();
        pages_.back()->upload({std::exchange(shelf.uploaded, shelf.filled), shelf.top}, strip);
    }
}

Atlas::Shelf* Atlas::shelf_for(Size size) {
    constexpr int height_step = 16;
    const int height = (size.height + height_step - 1) / height_step * height_step;
    const auto found = std::ranges::find_if(shelves_, [&](const Shelf& shelf) {
        return shelf.height >= height && shelf.height <= height * 3 / 2 &&
               shelf.filled + size.width <= page_side_;
    });
    if (found != shelves_.end()) {
        return &*found;
    }
    const int top = shelves_.empty() ? 0 : shelves_.back().top + shelves_.back().height;
    return top + height <= page_side_ ? &shelves_.emplace_back(Shelf{top, height}) : nullptr;
}

void Atlas::open_next_page() {
    upload();
    shelves_.clear();
    if (pages_.size() < most_pages_) {
        pages_.push_back(device_.make_texture(page_side_));
        return;
    }
    before_overwriting_();
    std::rotate(pages_.begin(), pages_.begin() + 1, pages_.end());
    std::erase_if(slots_,
                  [this](const auto& entry) { return entry.second.page == pages_.back().get(); });
}

}  // namespace snake::gfx
