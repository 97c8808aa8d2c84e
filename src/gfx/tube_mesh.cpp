#include "gfx/tube_mesh.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>
#include <utility>

#include "gfx/tube.hpp"

// The tube is cut by rungs across it, and shaded at a few points of each as the rasteriser would
// shade a pixel there.

namespace snake::gfx {
namespace {

/// Each side has a point at the outside of the soft edge, at its inside, and on the centre line.
/// In a cap the two on the centre line differ.
constexpr std::size_t rung_points = 6;

struct Rung {
    float along = 0;
    std::array<MeshPoint, rung_points> body;  ///< Without their place along the texture.
    std::array<MeshPoint, rung_points> light;
};

float half_edge(const Tube& tube) {
    return static_cast<float>(tube.blur) + 0.5F;
}

float swollen_radius(const Tube& tube, float along) {
    return radius_at(tube, static_cast<float>(tube.tip) - along) * swelling_at(tube, along);
}

/// How far along the rungs lie, in order: close enough that no curve shows its corners, and
/// wherever the texture starts again.
std::vector<float> rung_places(const Tube& tube) {
    const auto period = static_cast<float>(tube.period);
    const auto tip = static_cast<float>(tube.tip);
    const float edge = half_edge(tube);
    const float nose_radius = swollen_radius(tube, -swollen_radius(tube, 0));
    const float first = std::max(static_cast<float>(tube.from), -nose_radius - edge);
    const float last = std::min(static_cast<float>(tube.to), tip + edge);
    if (first >= last) {
        return {};
    }
    std::vector<float> places{first, last};
    const auto add = [&](float place) {
        if (place > first && place < last) {
            places.push_back(place);
        }
    };
    const bool curves = tube.bend != 0 || tube.lump_percent != 0;
    // A tint has no pattern that coarser triangles would skew.
    const float fineness = (curves ? 1.3F : 0.4F) * (tube.tint ? 0.6F : 1);
    const int pieces = static_cast<int>(fineness * std::sqrt(period)) + 2;
    for (int piece = 1; piece < pieces; ++piece) {
        add(std::lerp(first, last, static_cast<float>(piece) / static_cast<float>(pieces)));
    }
    const auto add_cap = [&](float centre, float radius, float way) {
        constexpr std::array sines{0.F, 0.26F, 0.5F, 0.68F, 0.81F, 0.9F, 0.96F};
        for (const float sine : sines) {
            add(centre + way * sine * (radius + edge));
        }
        add(centre + way * (radius - edge));
    };
    add_cap(0, nose_radius, -1);
    const float tail_radius = swollen_radius(tube, tip - swollen_radius(tube, tip));
    add_cap(tip - tail_radius, tail_radius, 1);
    const auto phase = static_cast<float>(tube.phase);
    for (auto repeat = static_cast<int>((first + phase) / period);
         static_cast<float>(repeat) * period - phase < last; ++repeat) {
        add(static_cast<float>(repeat) * period - phase);
    }
    std::ranges::sort(places);
    return places;
}

Rung rung_at(const Tube& tube, Vec start, Vec axis, float along) {
    const auto side = static_cast<float>(tube.bend);
    const float bend_radius = static_cast<float>(tube.period) / 2;
    Vec centre = start + axis * along;
    Vec right = axis.normal();
    if (tube.bend != 0) {
        const Vec turn = Vec::towards(side * 45 * along / bend_radius);
        right = right * turn.x - axis * turn.y;
        centre = start + (axis.normal() - right) * (side * bend_radius);
    }
    const float radius = swollen_radius(tube, along);
    const float edge = half_edge(tube);
    const float into_cap = std::max({radius - (static_cast<float>(tube.tip) - along), -along, 0.F});
    const float side_light = std::clamp(right.dot(to_light), -1.F, 1.F);
    const auto width = static_cast<float>(tube.width);

    Rung rung{along};
    const std::array<float, rung_points / 2> rings{radius + edge, std::max(radius - edge, 0.F), 0};
    for (std::size_t index = 0; index < rung_points; ++index) {
        const bool is_left = index < rings.size();
        const float sign = is_left ? -1 : 1;
        const float ring = rings[is_left ? index : rung_points - 1 - index];
        float reach = std::sqrt(std::max(ring * ring - into_cap * into_cap, 0.F));
        if (sign == side) {
            reach = std::min(reach, bend_radius);
        }
        const float from_centre = Vec{into_cap, reach}.length();
        const float coverage = std::clamp((radius - from_centre) / (2 * edge) + 0.5F, 0.F, 1.F);
        const float across = (1 - sign * from_centre / radius) / 2 * width;
        const float facing = std::clamp(side_light * sign * reach / radius, -1.F, 1.F);
        const Vec place = centre + right * (sign * reach);
        rung.body[index] = {place, {0, std::clamp(across, 0.5F, width - 0.5F)}, coverage};
        rung.light[index] = {
            place, {0.5F + (facing + 1) / 2 * (light_ramp_length - 1), 0.5F}, coverage};
    }
    return rung;
}

/// `repeat_end` is how far along the tube this repeat of its texture ends.
void add_rung(TubeMesh& mesh, const Rung& rung, float repeat_end) {
    for (const MeshPoint& point : rung.body) {
        mesh.body.emplace_back(point).source.x = 1 + repeat_end - rung.along;
    }
    mesh.light.insert(mesh.light.end(), rung.light.begin(), rung.light.end());
}

void join_last_two_rungs(TubeMesh& mesh) {
    const std::size_t first = mesh.body.size() - 2 * rung_points;
    constexpr std::array<std::size_t, 6> quad{0, 1, rung_points, 1, rung_points + 1, rung_points};
    constexpr std::array<std::size_t, 4> strips{0, 1, 3, 4};
    std::array<std::uint16_t, strips.size() * quad.size()> corners{};
    for (std::size_t index = 0; index < corners.size(); ++index) {
        corners[index] = static_cast<std::uint16_t>(first + strips[index / quad.size()] +
                                                    quad[index % quad.size()]);
    }
    mesh.corners.insert(mesh.corners.end(), corners.begin(), corners.end());
}

}  // namespace

Image mesh_texture(const Image& texture) {
    Image wider({texture.size().width + 2, texture.size().height});
    for (const int x : {0, 2, 1}) {
        wider.copy(texture, {x, 0}, Rect::of(wider.size()));
    }
    return wider;
}

void triangulate(const Tube& tube, Point corner, TubeMesh& mesh) {
    mesh.body.clear();
    mesh.light.clear();
    mesh.corners.clear();
    const Vec start =
        Vec::of(corner.x, corner.y) + Vec::of(tube.start.x, tube.start.y) * (1.F / Tube::subpixels);
    const Vec axis = Vec::towards(static_cast<float>(tube.degrees));
    const auto period = static_cast<float>(tube.period);
    const auto phase = static_cast<float>(tube.phase);
    std::optional<Rung> last;
    std::optional<float> repeat_end;
    for (const float along : rung_places(tube)) {
        const Rung next = rung_at(tube, start, axis, along);
        if (last) {
            const float end =
                std::ceil(((last->along + along) / 2 + phase) / period) * period - phase;
            // Where the texture starts again, a rung is there twice.
            if (std::exchange(repeat_end, end) != end) {
                add_rung(mesh, *last, end);
            }
            add_rung(mesh, next, end);
            join_last_two_rungs(mesh);
        }
        last = next;
    }
}

}  // namespace snake::gfx
