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
    return {std::move(image), 0, Lifetime::passing, opaque};
}

std::array<std::uint8_t, 4> rgba_of(Pixel pixel) {
    const auto channel = [pixel](unsigned shift) {
        return static_cast<std::uint8_t>(pixel >> shift);
    };
    return {channel(16), channel(8), channel(0), channel(24)};
}

/// What is left of a triangle, which gains at most a corner with each cut.
struct Polygon {
    std::array<MeshPoint, 8> corners;
    std::size_t count = 0;

    void add(const MeshPoint& corner) {
        if (count < corners.size()) {
            corners[count++] = corner;
        }
    }
};

/// The part that lies no further than `limit` along `way`.
Polygon cut_off(const Polygon& polygon, Vec way, int limit) {
    Polygon kept;
    for (std::size_t index = 0; index < polygon.count; ++index) {
        const MeshPoint& from = polygon.corners[index];
        const MeshPoint& to = polygon.corners[index + 1 < polygon.count ? index + 1 : 0];
        const float from_beyond = from.place.dot(way) - static_cast<float>(limit);
        const float to_beyond = to.place.dot(way) - static_cast<float>(limit);
        if (from_beyond <= 0) {
            kept.add(from);
        }
        if ((from_beyond <= 0) != (to_beyond <= 0)) {
            const float share = from_beyond / (from_beyond - to_beyond);
            kept.add({from.place + (to.place - from.place) * share,
                      from.source + (to.source - from.source) * share,
                      from.coverage + (to.coverage - from.coverage) * share});
        }
    }
    return kept;
}

/// Clipping here, and not by the device's scissors, keeps a batch whole.
Polygon clipped(Polygon polygon, Rect area) {
    polygon = cut_off(cut_off(polygon, {1, 0}, area.right()), {0, 1}, area.bottom());
    return cut_off(cut_off(polygon, {-1, 0}, -area.x), {0, -1}, -area.y);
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
    const Size size = raster.image.size();
    const int side = passing_.piece_side();
    const auto at = [&](int x, int y) {
        const Vec source{edge_of_piece(x, size.width), edge_of_piece(y, size.height)};
        return MeshPoint{mapping.to_frame(source), source};
    };
    for (int y = 0; y < size.height; y += side) {
        for (int x = 0; x < size.width; x += side) {
            static constexpr std::array<std::uint16_t, 6> corners{0, 1, 2, 1, 3, 2};
            const std::array points{at(x, y), at(x + side, y), at(x, y + side),
                                    at(x + side, y + side)};
            add_triangles(area, raster, {x / side, y / side}, {points, corners}, opacity);
        }
    }
}

bool GpuPainter::takes_triangles(Size image) const {
    return std::max(image.width, image.height) <= passing_.piece_side();
}

void GpuPainter::stamp_triangles(Rect area, const Raster& raster, Mesh mesh, unsigned opacity) {
    add_triangles(area, raster, {}, mesh, opacity);
}

void GpuPainter::add_triangles(Rect area, const Raster& raster, Point piece, Mesh mesh,
                               unsigned opacity) {
    const int side = passing_.piece_side();
    const Point slot = select(raster, piece);
    const Vec shift = Vec::of(slot.x - piece.x * side, slot.y - piece.y * side);
    const float texel = 1 / static_cast<float>(passing_.page_side());
    const auto vertex_of = [&, full = static_cast<float>(opacity) + 0.5F](const MeshPoint& point) {
        const auto level = static_cast<std::uint8_t>(point.coverage * full);
        return Vertex{point.place, {level, level, level, level}, (point.source + shift) * texel};
    };
    // Only the centres of pixels count, so a little may stick out.
    const Vec least = Vec::of(area.x, area.y) - Vec{0.25F, 0.25F};
    const Vec most = Vec::of(area.right(), area.bottom()) + Vec{0.25F, 0.25F};
    const auto is_inside = [least, most](const MeshPoint& corner) {
        const auto [x, y] = corner.place;
        return x >= least.x && y >= least.y && x <= most.x && y <= most.y;
    };
    if (std::ranges::all_of(mesh.points, is_inside)) {
        mesh_vertices_.resize(mesh.points.size());
        std::ranges::transform(mesh.points, mesh_vertices_.begin(), vertex_of);
        vertices_.resize(vertices_.size() + mesh.corners.size());
        std::ranges::transform(
            mesh.corners, vertices_.end() - std::ssize(mesh.corners),
            [made = mesh_vertices_.data()](auto corner) { return made[corner]; });
        return;
    }
    for (auto rest = mesh.corners; !rest.empty(); rest = rest.subspan(3)) {
        Polygon part{{mesh.points[rest[0]], mesh.points[rest[1]], mesh.points[rest[2]]}, 3};
        if (!std::all_of(part.corners.begin(), part.corners.begin() + 3, is_inside)) {
            part = clipped(part, area);
        }
        for (std::size_t last = 2; last < part.count; ++last) {
            vertices_.insert(vertices_.end(),
                             {vertex_of(part.corners[0]), vertex_of(part.corners[last - 1]),
                              vertex_of(part.corners[last])});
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
        if (end > first) {
            page->draw(std::span(vertices_).subspan(first, end - first));
        }
    }
    batches_.clear();
    vertices_.clear();
}

}  // namespace snake::gfx
