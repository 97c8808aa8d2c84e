#include "ui/hud/cards.hpp"

#include "ui/easing.hpp"
#include "ui/motion.hpp"
#include "ui/paragraph.hpp"

namespace snake::ui {
namespace {

using gfx::Rect;

class PromptLine {
public:
    PromptLine(Canvas& canvas, const Prompt& prompt, float size)
        : canvas_(canvas),
          key_(prompt.key),
          size_(canvas.px(size)),
          cap_width_(key_cap_width(canvas, key_, size_)) {
        const std::string_view sentence = prompt.sentence;
        const std::size_t gap = sentence.find("{}");
        before_ = sentence.substr(0, gap);
        after_ = sentence.substr(gap + 2);
    }

    int width() const {
        return canvas_.text_width(before_, size_) + cap_width_ + 2 * margin() +
               canvas_.text_width(after_, size_);
    }

    void draw(gfx::Point centre) const {
        const Theme& theme = canvas_.theme();
        int x = centre.x - width() / 2;
        x += canvas_.text(before_, {x, centre.y}, {size_, theme.text}) + margin();
        draw_key_cap(canvas_, key_, {x, centre.y}, size_);
        canvas_.text(after_, {x + cap_width_ + margin(), centre.y}, {size_, theme.text});
    }

private:
    int margin() const { return size_ / 5; }

    Canvas& canvas_;
    std::string_view key_;
    std::string_view before_;
    std::string_view after_;
    int size_;
    int cap_width_;
};

void draw_stars(Canvas& canvas, gfx::Point centre, float triumph, int lit) {
    for (const int place : {-1, 1, 0}) {
        const int side = canvas.px(place == 0 ? 40 : 30);
        const float start = static_cast<float>(place + 1) / 4;
        const float growth = motion_of(canvas) == Motion::lively
                                 ? ramp(triumph, start, start + 0.5F)
                                 : std::ceil(triumph);
        const gfx::Point at{centre.x + place * canvas.px(38),
                            centre.y - (place == 0 ? canvas.px(3) : 0)};
        if (place + 1 >= lit) {
            canvas.icon("icons/no_star", at, place == 0 ? 32 : 24, canvas.theme().muted_text);
            continue;
        }
        canvas.sprite({"star",
                       {side, side},
                       canvas.theme().corners == Corners::round ? 15 * place : 0,
                       gfx::to_pixel(100 * growth + 70 * there_and_back(growth))},
                      gfx::Vec::of(at.x, at.y));
    }
}

void draw_title(Canvas& canvas, std::string_view name, gfx::Point centre) {
    const Theme& theme = canvas.theme();
    if (theme.has("title")) {
        canvas.picture("title", Rect::around(centre, {canvas.px(400), canvas.px(120)}));
        return;
    }
    const TextStyle style{canvas.px(84), theme.text, canvas.px(6)};
    canvas.text(name, {centre.x, centre.y + canvas.px(5)},
                {style.size, theme.outline, style.outline}, Align::centre);
    canvas.text(name, centre, style, Align::centre);
}

}  // namespace

void draw_rating(Canvas& canvas, int lit, gfx::Point centre, gfx::Color color) {
    for (int star = 0; star < 3; ++star) {
        canvas.icon(star < lit ? "icons/star" : "icons/no_star",
                    {centre.x + (star - 1) * canvas.px(13), centre.y}, 12,
                    star < lit ? color : color.with_alpha(110));
    }
}

void draw_panel(Canvas& canvas, Rect bounds) {
    const Theme& theme = canvas.theme();
    const int radius = theme.radius(canvas.px(16));
    canvas.box(bounds.moved(0, canvas.px(3)), gfx::Color{0, 50}, radius);
    const int edge = theme.panel_edge.alpha > 0 ? canvas.px(2) : 0;
    if (edge > 0) {
        canvas.box(bounds, theme.panel_edge, radius);
    }
    canvas.box(bounds.grown(-edge), theme.panel, std::max(radius - edge, 0));
}

void draw_prompt(Canvas& canvas, const Prompt& prompt, gfx::Point centre) {
    PromptLine(canvas, prompt, 15).draw(centre);
}

int key_cap_width(const Canvas& canvas, std::string_view key, int text_size) {
    return std::max(canvas.text_width(key, text_size) + text_size, text_size * 7 / 4);
}

void draw_key_cap(Canvas& canvas, std::string_view key, gfx::Point left, int text_size) {
    const Theme& theme = canvas.theme();
    const int height = text_size * 8 / 5;
    const Rect cap{left.x, left.y - height / 2, key_cap_width(canvas, key, text_size), height};
    const int radius = theme.radius(text_size / 3);
    canvas.box(cap.moved(0, text_size / 6), theme.muted_text.with_alpha(150), radius);
    canvas.box(cap, theme.text, radius);
    canvas.text(key, cap.centre(), {text_size, theme.panel}, Align::centre);
}

void draw_countdown(Canvas& canvas, int count, Rect area, Rect keep_clear,
                    std::span<const Rect> others) {
    const Rect bounds = place_card({canvas.px(76), canvas.px(76)}, area, keep_clear, others);
    draw_panel(canvas, bounds);
    canvas.text(std::to_string(count), bounds.centre(), {canvas.px(46), canvas.theme().accent},
                Align::centre);
}

Rect place_card(gfx::Size size, Rect area, Rect keep_clear, std::span<const Rect> others) {
    Rect card = Rect::around(area.centre(), size);
    if (card.overlaps(keep_clear)) {
        const bool above = keep_clear.centre().y > area.centre().y;
        card.y = above ? std::max(keep_clear.y - size.height, area.y)
                       : std::min(keep_clear.bottom(), area.bottom() - size.height);
    }
    const auto hidden_by = [others](Rect place) {
        return std::ranges::count_if(others, [place](Rect other) { return place.overlaps(other); });
    };
    for (const int x : {card.x, area.x, area.right() - size.width}) {
        for (const int y : {area.y, area.bottom() - size.height}) {
            const Rect place{x, y, size.width, size.height};
            if (!place.overlaps(keep_clear) && hidden_by(place) < hidden_by(card)) {
                card = place;
            }
        }
    }
    return card;
}

void draw_tag(Canvas& canvas, std::string_view words, Rect area) {
    const TextStyle style{canvas.px(13), canvas.theme().text};
    const Rect pill =
        Rect::around({area.centre().x, area.y + canvas.px(18)},
                     {canvas.text_width(words, style.size) + canvas.px(32), canvas.px(30)});
    draw_panel(canvas, pill);
    canvas.text(words, pill.centre(), style, Align::centre);
}

void draw_card(Canvas& canvas, const Card& card, Rect area, Rect keep_clear,
               std::span<const Rect> others) {
    const Theme& theme = canvas.theme();
    const PromptLine prompt(canvas, card.prompt, 16);
    const TextStyle title{canvas.px(30), theme.accent};
    const TextStyle detail{canvas.px(15), theme.muted_text};
    const TextStyle footnote{canvas.px(12), theme.muted_text};
    const int content_width = std::max({prompt.width(), canvas.text_width(card.title, title.size),
                                        canvas.text_width(card.detail, detail.size),
                                        canvas.text_width(card.footnote, footnote.size)});
    const int foot = card.footnote.empty() ? 0 : canvas.px(18);
    const Rect bounds = place_card({std::min(content_width + canvas.px(64), area.width),
                                    canvas.px(card.detail.empty() ? 112 : 136) + foot},
                                   area, keep_clear, others);
    const int middle = bounds.centre().x;
    const auto line = [&](std::string_view text, int y, TextStyle style) {
        canvas.text(shorten(canvas, text, style.size, bounds.width - canvas.px(20)), {middle, y},
                    style, Align::centre);
    };

    draw_panel(canvas, bounds);
    draw_stars(canvas, {middle, bounds.y}, card.triumph, card.stars);
    line(card.title, bounds.y + canvas.px(34), title);
    line(card.detail, bounds.y + canvas.px(67), detail);
    prompt.draw({middle, bounds.bottom() - foot - canvas.px(33)});
    line(card.footnote, bounds.bottom() - canvas.px(21), footnote);
}

void draw_welcome(Canvas& canvas, std::string_view name, const Prompt& prompt, Rect area) {
    const gfx::Point centre = area.centre();
    const gfx::Point title{centre.x, area.y + area.height * 27 / 100};
    draw_title(canvas, name, title);

    const PromptLine line(canvas, prompt, 19);
    const Rect pill = Rect::around({centre.x, area.y + area.height * 74 / 100},
                                   {line.width() + canvas.px(52), canvas.px(56)});
    draw_panel(canvas, pill);
    line.draw(pill.centre());
}

}  // namespace snake::ui
