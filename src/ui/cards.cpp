#include "ui/cards.hpp"

#include "ui/easing.hpp"

namespace snake::ui {
namespace {

using gfx::Rect;

class PromptLine {
public:
    PromptLine(Canvas& canvas, const Prompt& prompt, float size)
        : canvas_(canvas),
          key_(prompt.key),
          size_(canvas.px(size)),
          cap_width_(std::max(canvas.text_width(key_, size_) + size_, size_ * 7 / 4)) {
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
        const Rect cap = Rect::around({x + cap_width_ / 2, centre.y}, {cap_width_, size_ * 8 / 5});
        canvas_.box(cap.moved(0, size_ / 6), theme.muted_text.with_alpha(150), size_ / 3);
        canvas_.box(cap, theme.text, size_ / 3);
        canvas_.text(key_, cap.centre(), {size_, theme.panel}, Align::centre);
        canvas_.text(after_, {cap.right() + margin(), centre.y}, {size_, theme.text});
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

void draw_panel(Canvas& canvas, Rect bounds, int radius) {
    canvas.box(bounds.moved(0, canvas.px(3)), gfx::Color{0, 50}, radius);
    canvas.box(bounds, canvas.theme().panel, radius);
}

void draw_stars(Canvas& canvas, gfx::Point centre, float triumph) {
    for (const int place : {-1, 1, 0}) {
        const int side = canvas.px(place == 0 ? 40 : 30);
        const float start = static_cast<float>(place + 1) / 4;
        const float growth = ramp(triumph, start, start + 0.5F);
        canvas.sprite({"star",
                       {side, side},
                       15 * place,
                       gfx::to_pixel(100 * growth + 70 * there_and_back(growth))},
                      gfx::Vec::of(centre.x + place * canvas.px(38),
                                   centre.y - (place == 0 ? canvas.px(3) : 0)));
    }
}

}  // namespace

Rect place_card(gfx::Size size, Rect area, Rect keep_clear) {
    Rect card = Rect::around(area.centre(), size);
    if (card.overlaps(keep_clear)) {
        const bool above = keep_clear.centre().y > area.centre().y;
        card.y = above ? std::max(keep_clear.y - size.height, area.y)
                       : std::min(keep_clear.bottom(), area.bottom() - size.height);
    }
    return card;
}

void draw_card(Canvas& canvas, const Card& card, Rect area, Rect keep_clear) {
    const Theme& theme = canvas.theme();
    const PromptLine prompt(canvas, card.prompt, 16);
    const TextStyle title{canvas.px(30), theme.accent};
    const TextStyle detail{canvas.px(15), theme.muted_text};
    const int content_width = std::max({prompt.width(), canvas.text_width(card.title, title.size),
                                        canvas.text_width(card.detail, detail.size)});
    const Rect bounds =
        place_card({content_width + canvas.px(64), canvas.px(card.detail.empty() ? 112 : 136)},
                   area, keep_clear);
    const int middle = bounds.centre().x;

    draw_panel(canvas, bounds, canvas.px(16));
    draw_stars(canvas, {middle, bounds.y}, card.triumph);
    canvas.text(card.title, {middle, bounds.y + canvas.px(34)}, title, Align::centre);
    canvas.text(card.detail, {middle, bounds.y + canvas.px(67)}, detail, Align::centre);
    prompt.draw({middle, bounds.bottom() - canvas.px(33)});
}

void draw_welcome(Canvas& canvas, const Prompt& prompt, Rect area) {
    const Theme& theme = canvas.theme();
    const gfx::Point centre = area.centre();
    const gfx::Point title{centre.x, area.y + area.height * 27 / 100};
    const TextStyle style{canvas.px(84), theme.text, canvas.px(6)};
    canvas.text("Snake", {title.x, title.y + canvas.px(5)},
                {style.size, theme.outline, style.outline}, Align::centre);
    canvas.text("Snake", title, style, Align::centre);

    const PromptLine line(canvas, prompt, 19);
    const Rect pill = Rect::around({centre.x, area.y + area.height * 74 / 100},
                                   {line.width() + canvas.px(52), canvas.px(56)});
    draw_panel(canvas, pill, canvas.px(16));
    line.draw(pill.centre());
}

}  // namespace snake::ui
