#include "ui/canvas.hpp"

#include <string>
#include <utility>

#include "ui/sceneries.hpp"

namespace snake::ui {
namespace {

/// Text and panels grow more slowly than the window, which leaves the extra room to the board.
float scale_for(Viewport viewport) {
    const gfx::Vec points = gfx::Vec::of(viewport.pixels.width, viewport.pixels.height);
    const float room =
        std::min(points.x / smallest_window.width, points.y / smallest_window.height) /
        viewport.density;
    return viewport.density * std::min(room, std::pow(room, 0.7F));
}

}  // namespace

Canvas::Canvas(Viewport viewport, const Theme& theme, gfx::TextRenderer& text_renderer,
               Accessibility accessibility)
    : skin_(theme),
      text_renderer_(text_renderer),
      accessibility_(accessibility),
      scene_{viewport.pixels},
      scale_(scale_for(viewport) * (accessibility.large_text ? 1.2F : 1)),
      clip_(bounds()) {
    constexpr std::size_t usual_items = 128;
    scene_.items.reserve(usual_items);
    box(bounds(), theme.window);
}

Canvas::Layer::Layer(Canvas& canvas, gfx::Rect clip, float opacity)
    : canvas_(canvas), outer_clip_(canvas.clip_), outer_opacity_(canvas.opacity_) {
    canvas.clip_ = clip.intersection(outer_clip_);
    canvas.opacity_ *= opacity;
}

Canvas::Layer::~Layer() {
    canvas_.clip_ = outer_clip_;
    canvas_.opacity_ = outer_opacity_;
}

Canvas::InScenery::InScenery(Canvas& canvas, std::optional<Scenery> scenery)
    : canvas_(canvas), outer_(canvas.theme_) {
    const bool is_worn = scenery && canvas.skin_.sceneries == Sceneries::shown;
    canvas.theme_ = is_worn ? &dressed_.emplace(dressed(canvas.skin_, *scenery)) : &canvas.skin_;
}

Canvas::InScenery::~InScenery() {
    canvas_.theme_ = outer_;
}

int Canvas::px(float units) const {
    return std::max(gfx::to_pixel(units * scale_), 1);
}

void Canvas::add(gfx::Rect bounds, gfx::Shape shape) {
    const gfx::Rect visible = bounds.intersection(clip_);
    const unsigned opacity = gfx::to_alpha(opacity_);
    if (!visible.empty() && opacity > 0) {
        scene_.items.push_back({bounds, visible, std::move(shape), opacity});
    }
}

void Canvas::box(gfx::Rect bounds, gfx::Color color, int radius) {
    add(bounds, gfx::Box{color, radius});
}

void Canvas::disc(gfx::Rect bounds, gfx::Color color) {
    box(bounds, color, theme().radius(bounds.width / 2));
}

void Canvas::picture(std::string_view name, gfx::Rect bounds, std::optional<gfx::Color> ink) {
    add(bounds, gfx::Sprite{.picture = name, .size = bounds.size(), .tint = ink});
}

void Canvas::icon(std::string_view name, gfx::Point centre, float units, gfx::Color color,
                  int degrees) {
    const gfx::Size size{px(units), px(units)};
    add(gfx::Rect::around(centre, size), gfx::Sprite{name, size, degrees, 100, color});
}

void Canvas::sprite(const gfx::Sprite& sprite, gfx::Vec centre) {
    if (sprite.percent <= 0) {
        return;
    }
    const gfx::Vec size = gfx::Vec::of(sprite.size.width, sprite.size.height);
    const gfx::Vec axis = gfx::Vec::towards(static_cast<float>(sprite.degrees));
    const float spread =
        (std::abs(axis.x) + std::abs(axis.y)) *
        static_cast<float>(sprite.percent * std::max(sprite.stretch.width, sprite.stretch.height)) /
        100;
    const int margin =
        gfx::to_pixel(std::max(size.x, size.y) * std::max(spread - 100, 0.F) / 200) + sprite.blur;
    const gfx::Point corner = (centre - size * 0.5F).rounded();
    add(gfx::Rect::of(sprite.size).moved(corner.x, corner.y).grown(margin), sprite);
}

int Canvas::text_width(std::string_view text, int size) const {
    return text_renderer_.width(text, size);
}

int Canvas::text(std::string_view text, gfx::Point anchor, TextStyle style, Align align) {
    const int width = text_width(text, style.size);
    const int height = style.size * 3 / 2;
    const int left = anchor.x - width * static_cast<int>(align) / 2;
    add(gfx::Rect{left, anchor.y - height / 2, width, height}.grown(style.outline),
        gfx::Label{std::string(text), style.size, style.color, style.outline, theme_->outline});
    return width;
}

int Canvas::number(std::int64_t value, gfx::Point left, TextStyle style) {
    const int advance = text_width("0", style.size);
    int width = 0;
    for (const char digit : std::to_string(value)) {
        text({&digit, 1}, {left.x + width + advance / 2, left.y}, style, Align::centre);
        width += advance;
    }
    return width;
}

}  // namespace snake::ui
