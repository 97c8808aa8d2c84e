#include "ui/hud/notices.hpp"

#include <algorithm>
#include <utility>

#include "formats/text.hpp"
#include "ui/paragraph.hpp"

namespace snake::ui {

using namespace std::chrono_literals;

void Notices::warn(std::string text, Cause cause) {
    enqueue({std::move(text), Kind::warning, cause});
}

void Notices::resolve(Cause cause) {
    if (!queue_.empty() && queue_.front().cause == cause) {
        until_.reset();
    }
    std::erase_if(queue_, [cause](const Notice& notice) { return notice.cause == cause; });
}

void Notices::tell(std::string text) {
    enqueue({std::move(text), Kind::news});
}

void Notices::cheer(std::string text, std::function<void(Canvas&, gfx::Rect)> picture) {
    enqueue({.text = std::move(text), .kind = Kind::cheer, .picture = std::move(picture)});
}

void Notices::enqueue(Notice notice) {
    // More than anyone would sit through; standard error has them all.
    constexpr std::size_t most_waiting = 8;
    if (queue_.size() < most_waiting &&
        std::ranges::count(queue_, notice.text, &Notice::text) == 0) {
        // It may answer what the player has just done, so it does not wait behind one on show.
        queue_.insert(until_ ? queue_.begin() : queue_.end(), std::move(notice));
        until_.reset();
    }
}

void Notices::confirm(std::string text) {
    std::erase_if(queue_, [](const Notice& notice) { return notice.kind == Kind::answer; });
    queue_.push_front({std::move(text)});
    until_.reset();
}

void Notices::dismiss() {
    if (until_ && queue_.front().kind != Kind::warning && queue_.front().kind != Kind::cheer) {
        queue_.pop_front();
        until_.reset();
    }
}

void Notices::update(Time now) {
    if (until_ && now >= *until_) {
        queue_.pop_front();
        until_.reset();
    }
    if (!until_ && !queue_.empty()) {
        const Kind kind = queue_.front().kind;
        until_ = now + (kind == Kind::answer || kind == Kind::cheer ? 3s : 8s);
    }
}

void Notices::draw(Canvas& canvas, NoticeRoom room) const {
    if (queue_.empty()) {
        return;
    }
    if (room.area.empty()) {
        room = {canvas.bounds(), canvas.bounds().centre().x};
    }
    const Theme& theme = canvas.theme();
    const std::string text = formats::one_line(queue_.front().text);
    const TextStyle style{canvas.px(13), theme.text};
    const int padding = canvas.px(11);
    const auto& picture = queue_.front().picture;
    const int icon = picture || queue_.front().kind == Kind::warning ? canvas.px(26) : 0;
    const int width = std::min(canvas.text_width(text, style.size), canvas.px(440));
    const int lines = std::min(static_cast<int>(wrap(canvas, text, style.size, width).size()), 5);
    const int height = lines * line_height(style.size);

    const int margin = padding + canvas.px(4);
    gfx::Rect content{std::max(room.middle - (width + icon) / 2, room.area.x + margin),
                      room.area.y + margin, width + icon, height};
    const auto hidden_at = [&](int y) {
        const gfx::Rect bounds = content.moved(0, y - content.y).grown(padding);
        return std::ranges::count_if(room.keep_off,
                                     [bounds](gfx::Rect thing) { return thing.overlaps(bounds); });
    };
    if (const int low = room.area.bottom() - margin - height;
        hidden_at(low) < hidden_at(content.y)) {
        content.y = low;
    }
    canvas.box(content.grown(padding), theme.accent, theme.radius(canvas.px(10)));
    canvas.box(content.grown(padding - canvas.px(2)), theme.panel, theme.radius(canvas.px(8)));
    if (picture) {
        picture(canvas,
                gfx::Rect::around({content.x + canvas.px(8), content.centre().y}, {icon, icon}));
    } else if (icon > 0) {
        canvas.icon("icons/warning", {content.x + canvas.px(9), content.centre().y}, 18,
                    theme.accent);
    }
    draw_paragraph(canvas, text, {content.x + icon, content.y, width, height}, style);
}

}  // namespace snake::ui
