#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

#include "formats/look.hpp"
#include "gfx/scene.hpp"
#include "ui/theme.hpp"

namespace snake::ui {

struct Viewport {
    gfx::Size pixels;
    float density = 1;  ///< Pixels to a point of the desktop; 2 on a typical HiDPI screen.
};

struct Accessibility {
    bool large_text = false;
    bool reduced_motion = false;  ///< Nothing moves but the snakes.
};

inline constexpr gfx::Size smallest_window{640, 480};

enum class Align : std::uint8_t { left, centre, right };

struct TextStyle {
    int size = 0;  ///< In pixels.
    gfx::Color color;
    int outline = 0;
};

/// What tells a seat's snake from the others of a match.
struct Livery {
    std::optional<std::size_t> colour;  ///< The seat whose usual colour and pattern it has.
    std::optional<int> team;            ///< From 1. The team's colour takes the place of that one.
};

using Liveries = std::array<Livery, max_seats>;

/// Builds the scene of one frame.
class Canvas {
public:
    Canvas(Viewport viewport, const Theme& theme, gfx::TextRenderer& text_renderer,
           Accessibility accessibility = {});

    /// Narrows the clip and the opacity of all that is added while it lives.
    class Layer {
    public:
        Layer(Canvas& canvas, gfx::Rect clip, float opacity = 1);
        Layer(const Layer&) = delete;
        Layer& operator=(const Layer&) = delete;
        ~Layer();

    private:
        Canvas& canvas_;
        gfx::Rect outer_clip_;
        float outer_opacity_;
    };

    /// While it lives, boards and their surroundings are drawn in that place, if the skin wears
    /// sceneries. Nothing means the skin as it is.
    class InScenery {
    public:
        InScenery(Canvas& canvas, std::optional<Scenery> scenery);
        InScenery(const InScenery&) = delete;
        InScenery& operator=(const InScenery&) = delete;
        ~InScenery();

    private:
        Canvas& canvas_;
        const Theme* outer_;
        std::optional<Theme> dressed_;
    };

    const Theme& theme() const { return *theme_; }
    Accessibility accessibility() const { return accessibility_; }
    gfx::Rect bounds() const { return gfx::Rect::of(scene_.size); }
    const gfx::Scene& scene() const { return scene_; }

    /// The pixels for a length given as it is in the smallest window.
    int px(float units) const;

    void add(gfx::Rect bounds, gfx::Shape shape);
    void box(gfx::Rect bounds, gfx::Color color, int radius = 0);

    /// A square, in a skin with square corners.
    void disc(gfx::Rect bounds, gfx::Color color);

    /// With an `ink`, all in that colour.
    void picture(std::string_view name, gfx::Rect bounds, std::optional<gfx::Color> ink = {});

    /// A one-colour picture, `units` a side.
    void icon(std::string_view name, gfx::Point centre, float units, gfx::Color color,
              int degrees = 0);

    /// Leaves room for the sprite's turn, scale and blur.
    void sprite(const gfx::Sprite& sprite, gfx::Vec centre);

    int text_width(std::string_view text, int size) const;

    /// One line, vertically centred on `anchor`. Returns its width.
    int text(std::string_view text, gfx::Point anchor, TextStyle style, Align align = Align::left);

    /// Gives each digit the same room, so that a number does not shiver as it counts.
    int number(std::int64_t value, gfx::Point left, TextStyle style);

    /// For the snakes and foods that are drawn from now on.
    formats::Look look;
    /// The seat of a match that wears it, if any does.
    std::optional<std::size_t> wearer;
    Liveries liveries;

private:
    const Theme& skin_;
    const Theme* theme_ = &skin_;
    gfx::TextRenderer& text_renderer_;
    Accessibility accessibility_;
    gfx::Scene scene_;
    float scale_;
    gfx::Rect clip_;
    float opacity_ = 1;
};

}  // namespace snake::ui
