#include "screens/campaign/landscape.hpp"

#include <array>
#include <string_view>

#include "ui/menu/emblems.hpp"
#include "ui/widgets.hpp"

namespace snake::screens::campaign_map {
namespace {

using gfx::Color;
using gfx::Rect;
using gfx::Vec;

struct PlaceArt {
    std::string_view ground;
    Color soil;             ///< The ground's own colour, to fill the chinks between patches.
    std::string_view sign;  ///< Of one colour.
    std::array<std::string_view, 4> landmarks;
};

/// In the order of `Scenery`.
constexpr std::array<PlaceArt, 6> places_art{{
    {"icons/map/garden",
     {0x93cf62},
     "icons/map/garden_sign",
     {"icons/map/apple_tree", "icons/map/windmill", "icons/map/flower_bed", "icons/map/blossom"}},
    {"icons/map/shore",
     {0xf6e2a4},
     "icons/map/shore_sign",
     {"icons/map/beach_hut", "icons/map/parasol", "icons/map/palm", "icons/map/lagoon"}},
    {"icons/map/wood",
     {0x33596e},
     "icons/map/wood_sign",
     {"icons/map/night_pines", "icons/map/camp", "icons/map/owl_tree", "icons/map/toadstools"}},
    {"icons/map/town",
     {0xd3c3b4},
     "icons/map/town_sign",
     {"icons/map/houses", "icons/map/stall", "icons/map/clock_tower", "icons/map/house"}},
    {"icons/map/snow",
     {0xeef6fd},
     "icons/map/snow_sign",
     {"icons/map/snow_pines", "icons/map/snowman", "icons/map/cabin", "icons/map/peaks"}},
    {"icons/map/ruins",
     {0xd9a871},
     "icons/map/ruins_sign",
     {"icons/map/columns", "icons/map/stone_head", "icons/map/arch", "icons/map/urn"}},
}};

constexpr std::array<std::string_view, 3> finale_landmarks{"icons/map/lighthouse",
                                                           "icons/map/castle", "icons/map/temple"};

/// The coast, give or take its bays.
Rect island_of(const View& view, int stretch) {
    const gfx::Point from = view.point({18, place_of(first_level_of(stretch)).y - 74});
    const gfx::Point to = view.point({map_width - 18, place_of(last_level_of(stretch)).y + 88});
    return {from.x, from.y, to.x - from.x, to.y - from.y};
}

class LandscapeView {
public:
    LandscapeView(ui::Canvas& canvas, const View& view, const LevelSceneries& sceneries,
                  const career::Career& career)
        : canvas_(canvas),
          view_(view),
          sceneries_(sceneries),
          career_(career),
          levels_(view.levels()) {}

    void paint_picture() {
        paint_sea();
        paint_patches({0, 15}, Color{0xe2f8fa});
        paint_patches({0, 11}, Color{0x8a5f3c});
        paint_soil();
        paint_patches({}, std::nullopt);
        for (int stretch = 1; stretch < stretch_count; ++stretch) {
            const float x = place_of(first_level_of(stretch)).x - bend_reach;
            canvas_.picture("icons/map/bridge", view_.around({x, top_of(stretch) + 22}, {44, 108}));
        }
        paint_path({0x8a5a1e}, {0xffd75e}, {0xfffaf0});
        for (const int level : levels_) {
            paint_landmarks(level);
        }
    }

    void paint_chart() {
        const ui::Theme& theme = canvas_.theme();
        canvas_.box(view_.area, theme.window);
        for (int stretch = 0; stretch < stretch_count; ++stretch) {
            const Rect island = island_of(view_, stretch);
            const int radius = theme.radius(view_.pixels(36));
            const int edge = view_.pixels(2);
            canvas_.box(island, ui::mixed(theme.panel, theme.muted_text, 0.55F), radius);
            canvas_.box(island.grown(-edge), theme.panel, std::max(radius - edge, 0));
        }
        paint_path(theme.accent, theme.accent, theme.muted_text);
        for (const int level : levels_) {
            const Vec place = place_of(level);
            const auto sign = [&](std::string_view name, Vec offset, float side, Color ink) {
                const Rect rect = view_.around(place + offset, {side, side});
                canvas_.picture(name, rect, ink);
            };
            if (is_finale(level)) {
                sign("icons/medals", {0, -68}, 56, theme.accent);
            }
            sign(art_of(level).sign, {52, -42}, 30, theme.muted_text);
        }
    }

private:
    const PlaceArt& art_of(int level) const {
        return places_art.at(static_cast<std::size_t>(sceneries_.at(level - 1)));
    }

    void stand(std::string_view picture, Vec foot, float side) {
        canvas_.picture(picture, view_.around(foot - Vec{0, side * 0.42F}, {side, side}));
    }

    void paint_sea() {
        canvas_.box(view_.area, {0x2f9fd0});
        for (int stretch = 0; stretch < stretch_count; ++stretch) {
            const Rect island = island_of(view_, stretch).moved(0, view_.pixels(7));
            canvas_.box(island.grown(view_.pixels(26)), {0x45b4dc}, view_.pixels(80));
            canvas_.box(island.grown(view_.pixels(14)), {0x6fcde6}, view_.pixels(68));
        }
        for (int stretch = 0; stretch < stretch_count; ++stretch) {
            const float top = top_of(stretch);
            for (const Vec wave : {Vec{104, 30}, {168, 20}, {486, 22}, {628, 26}}) {
                canvas_.picture("icons/map/wave", view_.around(wave + Vec{0, top}, {36, 36}));
            }
            stand(stretch % 2 == 0 ? "icons/map/ship" : "icons/map/whale", {560, top + 50}, 50);
        }
    }

    void paint_soil() {
        for (const int level : levels_) {
            const Rect coast = island_of(view_, stretch_of(level)).grown(-view_.pixels(26));
            const Rect plot = view_.around(place_of(level), {stop_spacing + 40, 200});
            canvas_.box(plot.intersection(coast), art_of(level).soil);
        }
    }

    /// Each patch lies over those above it and to its left, so it reaches further the other way.
    void paint_patches(Vec offset, std::optional<Color> tint) {
        std::vector levels = levels_;
        std::ranges::sort(
            levels, {}, [](int level) { return row_of(level) * stops_in_row + column_of(level); });
        for (const int level : levels) {
            const std::string_view ground = art_of(level).ground;
            const auto patch = [&](Vec shift) {
                const Rect rect = view_.around(place_of(level) + offset + shift, {188, 180});
                canvas_.picture(ground, rect, tint);
            };
            const auto patches_at = [&](float y) {
                if (column_of(level) == 0) {
                    patch({-20, y});
                }
                patch({14, y});
            };
            if (has_finale(stretch_of(level)) && !runs_rightwards(level)) {
                patches_at(-36);
            }
            patches_at(static_cast<float>(5 + level * 5 % 7));
        }
    }

    void paint_landmarks(int level) {
        const Vec place = place_of(level);
        const auto& landmarks = art_of(level).landmarks;
        const auto landmark = [&](int index) { return landmarks.at(index % landmarks.size()); };
        const int first = level + level / 5;
        const auto jitter = static_cast<float>(level * 7 % 5);
        if (is_finale(level)) {
            const int finale = stretch_of(level) - stretch_count / 2;
            stand(finale_landmarks.at(finale), place + Vec{6, -20}, 122);
            return;
        }
        if (has_finale(stretch_of(level)) && !runs_rightwards(level)) {
            stand(landmark(first + 2), place + Vec{2, -66 - jitter}, 62);
        }
        // They make way for the path where it comes down to a row.
        const float aside = runs_rightwards(level) ? 14 : -14;
        const Vec middle = place + Vec{row_of(level - 1) == row_of(level) ? 0 : aside, 0};
        stand(ends_stretch(level) ? "icons/map/flag" : landmark(first),
              middle + Vec{-38, -22 - jitter}, 62);
        stand(landmark(first + 1), middle + Vec{40, -26 + jitter}, 50);
        if (!runs_rightwards(level) && level % 2 == 1) {
            stand(landmark(first + 3), place + Vec{-46, 85}, 40);
        }
    }

    /// Stepping stones lead on from a level that is still to be won.
    void paint_path(Color kerb, Color paving, Color stone) {
        const bool is_plain = ui::has_few_colours(canvas_.theme());
        const auto lay = [&](int level, float gap, float side, Color color, float drop = 0) {
            for (const Vec point : path_from(level, gap)) {
                const Rect dot = view_.around(point + Vec{0, drop}, {side, side});
                canvas_.disc(dot, color);
            }
        };
        for (int level = 1; level < levels::campaign_length; ++level) {
            if (!view_.shows(place_of(level).y - 30, place_of(level + 1).y + 30)) {
                continue;
            }
            const bool is_walked = career_.campaign.at(level - 1).stars > 0;
            if (is_plain) {
                lay(level, is_walked ? 3 : 14, is_walked ? 8 : 5, is_walked ? paving : stone);
            } else if (is_walked) {
                lay(level, 2.5F, 16, kerb, 0.8F);
                lay(level, 2.5F, 12, paving);
                lay(level, 14, 3.5F, stone);
            } else {
                lay(level, 15, 11, Color{0x4a3828, 170}, 0.8F);
                lay(level, 15, 8.5F, stone);
            }
        }
    }

    ui::Canvas& canvas_;
    const View& view_;
    const LevelSceneries& sceneries_;
    const career::Career& career_;
    std::vector<int> levels_;
};

}  // namespace

LevelSceneries campaign_sceneries() {
    LevelSceneries sceneries{};
    int level = 0;
    for (Scenery& scenery : sceneries) {
        scenery =
            levels::scenery_of(levels::campaign_level(++level).setup).value_or(Scenery::garden);
    }
    return sceneries;
}

void draw_landscape(ui::Canvas& canvas, const View& view, const LevelSceneries& sceneries,
                    const career::Career& career) {
    LandscapeView painter(canvas, view, sceneries, career);
    ui::has_few_colours(canvas.theme()) ? painter.paint_chart() : painter.paint_picture();
}

}  // namespace snake::screens::campaign_map
