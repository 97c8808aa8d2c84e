#include "gfx/gpu/gpu_painter.hpp"

#include <algorithm>
#include <array>
#include <span>
#include <utility>

#include "gfx/dirty_rects.hpp"

namespace snake::gfx {
namespace {

constexpr Pixel solid_white = 0xffffffffU;

/// Its middle pixel is white however it is sampled. No cache gives out the id 0.
Raster white_raster() {
    Image image({3, 3});
    std::ranges::fill(image.pixels(), solid_white);
    return {std::move(image), 0, Lifetime::passing, true};
}

std::array<std::uint8_t, 4> rgba_of(Pixel pixel) {
    const auto channel = [pixel](unsigned shift) {
        return static_cast<std::uint8_t>(pixel >> shift);
    };
    return {channel(16), channel(8), channel(0), channel(24)};
}

/// The part of a convex polygon that lies no further than `limit` along `way`.
std::vector<Vec> cut_off(const std::vector<Vec>& corners, Vec way, int limit) {
    std::vector<Vec> kept;
    kept.reserve(corners.size() + 1);
    for (std::size_t index = 0; index < corners.size(); ++index) {
        const Vec from = corners[index];
        const Vec to = corners[(index + 1) % corners.size()];
        const float from_beyond = from.dot(way) - static_cast<float>(limit);
        const float to_beyond = to.dot(way) - static_cast<float>(limit);
        if (from_beyond <= 0) {
            kept.push_back(from);
        }
        if ((from_beyond <= 0) != (to_beyond <= 0)) {
            kept.push_back(from + (to - from) * (from_beyond / (from_beyond - to_beyond)));
        }
    }
    return kept;
}

/// Clipping here, and not by the device's scissors, keeps a batch whole.
std::vector<Vec> clipped(std::vector<Vec> corners, Rect area) {
    corners = cut_off(corners, {1, 0}, area.right());
    corners = cut_off(corners, {0, 1}, area.bottom());
    corners = cut_off(corners, {-1, 0}, -area.x);
    return cut_off(corners, {0, -1}, -area.y);
}

/// Where a piece begins or ends along one axis. An image fades out over half a pixel past its edge.
float edge_of_piece(int position, int length) {
    if (position == 0) {
        return -0.5F;
    }
    return position < length ? static_cast<float>(position) : static_cast<float>(length) + 0.5F;
}

}  // namespace

GpuPainter::GpuPainter(Compositor& compositor, Device& device)
    : compositor_(compositor),
      device_(device),
      lasting_(device, [this] { submit(); }),
      passing_(device, [this] { submit(); }),
      white_(white_raster()) {}

bool GpuPainter::paint(const Scene& scene) {
    compositor_.begin_frame(scene.size);
    const std::uint64_t hash = hash_combine(hash_scene(scene), compositor_.edition());
    if (std::exchange(last_scene_, hash) == hash) {
        return false;
    }
    const auto frame_pixels = static_cast<std::size_t>(scene.size.width) * scene.size.height;
    lasting_.set_capacity(2 * frame_pixels);
    passing_.set_capacity(frame_pixels);
    device_.begin_frame();
    compositor_.draw(scene, Rect::of(scene.size), *this);
    submit();
    return true;
}

void GpuPainter::fill(Rect area, Pixel color) {
    const Point corner = select(white_, {});
    add_rectangle(area, {corner.x + 1, corner.y + 1, 1, 1}, color);
}

void GpuPainter::stamp(Rect area, const Raster& raster, Point corner, unsigned opacity) {
    const int side = passing_.piece_side();
    for (int y = (area.y - corner.y) / side; corner.y + y * side < area.bottom(); ++y) {
        for (int x = (area.x - corner.x) / side; corner.x + x * side < area.right(); ++x) {
            const Rect piece{corner.x + x * side, corner.y + y * side, side, side};
            const Rect part = piece.intersection(area);
            const Point slot = select(raster, {x, y});
            add_rectangle(part, part.moved(slot.x - piece.x, slot.y - piece.y),
                          scaled(solid_white, opacity));
        }
    }
}

void GpuPainter::stamp_enlarged(Rect area, const Raster& raster, Point corner, int step,
                                unsigned opacity) {
    const Vec origin = Vec::of(corner.x, corner.y) + Vec::of(1 - step, 1 - step) * 0.5F;
    stamp_mapped(area, raster, {origin, Vec::of(step, 0), Vec::of(0, step)}, opacity);
}

void GpuPainter::stamp_mapped(Rect area, const Raster& raster, Mapping mapping, unsigned opacity) {
    const auto [width, height] = raster.image.size();
    const int side = passing_.piece_side();
    const float texel = 1 / static_cast<float>(passing_.page_side());
    const auto in_frame = [&mapping, size = raster.image.size()](int x, int y) {
        return mapping.to_frame({edge_of_piece(x, size.width), edge_of_piece(y, size.height)});
    };
    for (int y = 0; y < height; y += side) {
        for (int x = 0; x < width; x += side) {
            const std::vector<Vec> corners =
                clipped({in_frame(x, y), in_frame(x + side, y), in_frame(x + side, y + side),
                         in_frame(x, y + side)},
                        area);
            if (corners.size() < 3) {
                continue;
            }
            const Point slot = select(raster, {x / side, y / side});
            const auto vertex_at = [&](Vec place) {
                const Vec source = mapping.to_image(place) + Vec::of(slot.x - x, slot.y - y);
                return Vertex{place, rgba_of(scaled(solid_white, opacity)), source * texel};
            };
            for (std::size_t last = 2; last < corners.size(); ++last) {
                vertices_.insert(vertices_.end(),
                                 {vertex_at(corners[0]), vertex_at(corners[last - 1]),
                                  vertex_at(corners[last])});
            }
        }
    }
}

Point GpuPainter::select(const Raster& raster, Point piece) {
    Atlas& atlas = raster.lifetime == Lifetime::lasting ? lasting_ : passing_;
    const Atlas::Slot slot = atlas.slot_of(raster, piece);
    if (batches_.empty() || batches_.back().page != slot.page) {
        batches_.push_back({slot.page, vertices_.size()});
    }
    return slot.corner;
}

void GpuPainter::add_rectangle(Rect area, Rect source, Pixel color) {
    const float texel = 1 / static_cast<float>(passing_.page_side());
    const auto corner = [&, rgba = rgba_of(color)](int right, int down) {
        return Vertex{
            Vec::of(area.x + right * area.width, area.y + down * area.height), rgba,
            Vec::of(source.x + right * source.width, source.y + down * source.height) * texel};
    };
    vertices_.insert(vertices_.end(), {corner(0, 0), corner(1, 0), corner(0, 1), corner(1, 0),
                                       corner(1, 1), corner(0, 1)});
}

/// Every upload goes first, since a driver may stall on changing a texture that it is drawing from.
void GpuPainter::submit() {
    lasting_.upload();
    passing_.upload();
    for (std::size_t index = 0; index < batches_.size(); ++index) {
        const auto [page, first] = batches_[index];
        const std::size_t end =
            index + 1 < batches_.size() ? batches_[index + 1].first : vertices_.size();
        page->draw(std::span(vertices_).subspan(first, end - first));
    }
    batches_.clear();
    vertices_.clear();
}

}  // namespace snake::gfx
