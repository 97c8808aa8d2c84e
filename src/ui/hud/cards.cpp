#include "ui/hud/cards.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include "ui/easing.hpp"
#include "ui/hud/readings.hpp"
#include "ui/paragraph.hpp"
#include "ui/snake/pose.hpp"

namespace snake::ui {
namespace {

using namespace std::chrono_literals;
using gfx::Rect;

/// A card at one size: its parts one under another.
class CardView {
public:
    CardView(Canvas& canvas, const Card& card, float zoom, int most_width)
        : canvas_(canvas),
          card_(card),
          zoom_(zoom),
          width_(std::min(natural_width(), most_width - 2 * side_padding())),
          notes_(wrap(canvas, card.footnote, px(12), width_)) {
        for (const std::string& note : card.more_notes) {
            std::ranges::move(wrap(canvas, note, px(12), width_), std::back_inserter(notes_));
        }
    }

    /// With the stars that stand out over its top.
    gfx::Size size() const {
        return {width_ + 2 * side_padding(),
                headroom() + top_padding() + title_height() + task_height() + detail_height() +
                    figures_height() + legend_height() +
                    standings_size(canvas_, card_.standings, zoom_).height + prompt_height() +
                    buttons_height() + goal_height() + notes_height() + tip_height() + px(10)};
    }

    CardLayout draw(Rect bounds) const {
        const Rect panel{bounds.x, bounds.y + headroom(), bounds.width, bounds.height - headroom()};
        draw_panel(canvas_, panel);
        draw_stars({panel.centre().x, panel.y});
        int y = panel.y + top_padding();
        const auto next = [&](int height) {
            return Rect{panel.x + side_padding(), std::exchange(y, y + height), width_, height};
        };
        draw_centred(card_.title, next(title_height()), {px(24), theme_.accent});
        draw_centred(card_.task, next(task_height()), {px(15), theme_.text});
        draw_centred(card_.detail, next(detail_height()), {px(13), theme_.muted_text});
        draw_figures(next(figures_height()));
        draw_legend(next(legend_height()));
        draw_standings(canvas_, card_.standings,
                       next(standings_size(canvas_, card_.standings, zoom_).height), zoom_);
        if (const Rect row = next(prompt_height()); !row.empty()) {
            draw_prompt(canvas_, card_.prompt, row.centre(), px(15));
        }
        const Rect button_row = next(buttons_height());
        CardLayout layout{panel, draw_buttons(button_row, draw_goal_row(next(goal_height())))};
        for (const std::string& note : notes_) {
            draw_centred(note, next(px(17)), {px(12), theme_.muted_text});
        }
        if (const Rect row = next(tip_height()); !row.empty()) {
            draw_prompt(canvas_, card_.tip, row.centre(), px(11));
        }
        return layout;
    }

private:
    static constexpr std::size_t most_explained = 6;

    int px(float units) const { return canvas_.px(units * zoom_); }
    int px_if(bool shown, float units) const { return shown ? px(units) : 0; }

    int side_padding() const { return px(18); }
    int headroom() const { return px_if(card_.stars > 0, 24); }
    int top_padding() const { return px(card_.stars > 0 ? 22 : 9); }
    int title_height() const { return px_if(!card_.title.empty(), 33); }
    int task_height() const { return px_if(!card_.task.empty(), 22); }
    int detail_height() const { return px_if(!card_.detail.empty(), 19); }
    int figures_height() const { return px_if(!card_.figures.empty(), 48); }
    int prompt_height() const { return px_if(!card_.prompt.sentence.empty(), 38); }
    int buttons_height() const { return px_if(!card_.buttons.empty(), 44); }
    int goal_height() const { return px_if(card_.goal.has_value(), goal_size.height + 6); }
    int notes_height() const { return static_cast<int>(notes_.size()) * px(17); }
    int tip_height() const { return px_if(!card_.tip.sentence.empty(), 24); }

    /// A long legend is only the names, in columns, or it would hide the whole board.
    bool explains() const { return card_.legend.size() <= most_explained; }
    int legend_columns() const { return explains() ? 1 : 3 + (card_.legend.size() > 15 ? 1 : 0); }
    int legend_size() const { return px(card_.legend.size() > 4 ? 12 : 13); }
    int legend_pitch() const { return px(card_.legend.size() > 4 ? 19 : 21); }

    int legend_rows() const {
        return (static_cast<int>(card_.legend.size()) + legend_columns() - 1) / legend_columns();
    }

    int legend_height() const {
        return legend_rows() * legend_pitch() + px_if(!card_.legend.empty(), 4);
    }

    int names_width() const {
        int width = 0;
        for (const Card::Line& line : card_.legend) {
            if (line.name != card_.title) {
                width = std::max(width, canvas_.text_width(line.name, legend_size()) + px(10));
            }
        }
        return width;
    }

    std::string_view words_of(const Card::Line& line) const {
        return explains() ? std::string_view(line.words) : "";
    }

    int legend_width() const {
        int words = 0;
        for (const Card::Line& line : card_.legend) {
            words = std::max(words, canvas_.text_width(words_of(line), legend_size()));
        }
        return legend_columns() * (px(23) + names_width() + words);
    }

    int sign_width(const Card::Button& button) const {
        return button.key.empty() ? px(15) : key_cap_width(canvas_, button.key, px(11));
    }

    int content_width(const Card::Button& button) const {
        return sign_width(button) + px(7) + canvas_.text_width(button.label, px(14));
    }

    int natural_width() const {
        int buttons = -px(6);
        for (const Card::Button& button : card_.buttons) {
            buttons += button.is_goal ? 0 : content_width(button) + px(28);
        }
        int figures = 0;
        for (const Card::Figure& figure : card_.figures) {
            figures += figure_width(figure);
        }
        return std::max(
            {px(card_.goal ? goal_size.width : 170), canvas_.text_width(card_.title, px(24)),
             canvas_.text_width(card_.task, px(15)), canvas_.text_width(card_.detail, px(13)),
             figures, legend_width(), standings_size(canvas_, card_.standings, zoom_).width,
             buttons, prompt_height() > 0 ? prompt_width(canvas_, card_.prompt, px(15)) : 0,
             tip_height() > 0 ? prompt_width(canvas_, card_.tip, px(11)) : 0,
             std::min(canvas_.text_width(card_.footnote, px(12)), px(330))});
    }

    int figure_width(const Card::Figure& figure) const {
        return std::max({canvas_.text_width(figure.caption, px(10)),
                         canvas_.text_width(figure.value, px(22)), px(54)}) +
               px(20);
    }

    void draw_centred(std::string_view words, Rect row, TextStyle style) const {
        if (!words.empty()) {
            draw_fitted(canvas_, words, row, style, Align::centre);
        }
    }

    /// Each falls from the player's eye into its socket, and bounces once.
    void draw_stars(gfx::Point centre) const {
        const bool still = !card_.age || canvas_.accessibility().reduced_motion;
        const Duration age = still ? card_at_rest : *card_.age;
        const int count = card_.has_one_star ? 1 : 3;
        for (int star = 0; card_.stars > 0 && star < count; ++star) {
            const int place = star - count / 2;
            const int side = px(place == 0 ? 42 : 32);
            const gfx::Point at{centre.x + place * px(44), centre.y - px_if(place == 0, 2)};
            const Rect socket = Rect::around(at, {side, side});
            const int degrees = theme_.corners == Corners::round ? 14 * place : 0;
            const gfx::Vec middle = gfx::Vec::of(at.x, at.y);
            const Duration landing = star_landing(star);
            const float fall = star < card_.stars ? ramp(age, landing - 180ms, landing) : 0;
            canvas_.sprite({"star", socket.size(), degrees, 120, theme_.panel}, middle);
            if (fall < 1) {
                canvas_.sprite({"star", socket.size(), degrees, 90, theme_.text.with_alpha(50)},
                               middle);
            }
            if (fall == 1 || (fall > 0 && motion_of(canvas_) == Motion::lively)) {
                const float bounce = there_and_back(ramp(age, landing, landing + 160ms));
                const float scale = 2.2F - 1.2F * fall * fall -
                                    (motion_of(canvas_) == Motion::lively ? 0.15F * bounce : 0);
                const Canvas::Layer fading(canvas_, canvas_.bounds(), fall);
                canvas_.sprite({"star", socket.size(), degrees, coarse_percent(scale)}, middle);
            }
        }
    }

    void draw_figures(Rect row) const {
        int spare = row.width;
        for (const Card::Figure& figure : card_.figures) {
            spare -= figure_width(figure);
        }
        int x = row.x;
        for (const Card::Figure& figure : card_.figures) {
            const int width = figure_width(figure) + spare / static_cast<int>(card_.figures.size());
            if (x > row.x) {
                canvas_.box({x, row.y + px(8), canvas_.px(1), px(34)}, theme_.text.with_alpha(36));
            }
            draw_centred(figure.caption, {x, row.y + px(5), width, px(14)},
                         {px(10), theme_.muted_text});
            draw_centred(figure.value, {x, row.y + px(19), width, px(26)},
                         {px(22), figure.stands_out ? theme_.accent : theme_.text});
            x += width;
        }
    }

    void draw_sign(const Card::Line& line, gfx::Point centre) const {
        if (!line.placed) {
            canvas_.icon(line.icon, centre, 16 * zoom_, theme_.accent);
            return;
        }
        const int side = legend_pitch() - px(1);
        draw_placed_on_ground(canvas_, *line.placed, Rect::around(centre, {side, side}));
    }

    void draw_legend(Rect area) const {
        const int whole = std::min(legend_width(), area.width);
        const int column = whole / legend_columns();
        const int indent = px(23) + names_width();
        int size = legend_size();
        for (const Card::Line& line : card_.legend) {
            size = size_to_fit(canvas_, words_of(line), size, column - indent);
        }
        for (int index = 0; const Card::Line& line : card_.legend) {
            const int x = area.centre().x - whole / 2 + index / legend_rows() * column;
            const int y =
                area.y + px(3) + index % legend_rows() * legend_pitch() + legend_pitch() / 2;
            draw_sign(line, {x + px(8), y});
            if (names_width() > 0) {
                canvas_.text(line.name, {x + px(23), y}, {legend_size(), theme_.accent});
            }
            if (explains()) {
                canvas_.text(line.words, {x + indent, y}, {size, theme_.text});
            }
            ++index;
        }
    }

    gfx::Color face_of_button(bool focused) const {
        return focused ? theme_.accent : mixed(theme_.panel, theme_.muted_text, 0.18F);
    }

    Rect draw_goal_row(Rect row) const {
        if (!card_.goal) {
            return {};
        }
        const Rect place{row.x, row.y + px(2), row.width, px(goal_size.height)};
        const bool focused = card_.focus && card_.buttons.at(*card_.focus).is_goal;
        draw_raised(canvas_, place, face_of_button(focused), theme_.radius(px(8)));
        draw_goal(canvas_, *card_.goal, place, zoom_, focused);
        return place;
    }

    std::vector<Rect> draw_buttons(Rect row, Rect goal) const {
        const auto count =
            static_cast<int>(std::ranges::count(card_.buttons, false, &Card::Button::is_goal));
        int spare = row.width - (count - 1) * px(6);
        for (const Card::Button& button : card_.buttons) {
            spare -= button.is_goal ? 0 : content_width(button);
        }
        std::vector<Rect> places;
        int x = row.x;
        for (const Card::Button& button : card_.buttons) {
            if (button.is_goal) {
                places.push_back(goal);
                continue;
            }
            const Rect place{x, row.y + px(6), content_width(button) + spare / count, px(34)};
            draw_button(button, place, card_.focus == places.size());
            places.push_back(place);
            x = place.right() + px(6);
        }
        return places;
    }

    void draw_button(const Card::Button& button, Rect place, bool focused) const {
        draw_raised(canvas_, place, face_of_button(focused), theme_.radius(px(8)));
        const gfx::Color resting = card_.focus ? theme_.text : theme_.muted_text;
        const gfx::Color ink = focused ? theme_.panel : resting;
        const gfx::Point left{place.centre().x - content_width(button) / 2,
                              place.centre().y - px(1)};
        const gfx::Point sign{left.x + sign_width(button) / 2, left.y};
        if (button.key.empty()) {
            canvas_.icon(button.icon, sign, 15 * zoom_, ink);
        } else {
            canvas_.box(Rect::around(sign, {sign_width(button), px(19)}), ink,
                        theme_.radius(px(4)));
            canvas_.text(button.key, sign, {px(11), focused ? theme_.accent : theme_.panel},
                         Align::centre);
        }
        canvas_.text(button.label, {left.x + sign_width(button) + px(7), left.y}, {px(14), ink});
    }

    Canvas& canvas_;
    const Theme& theme_ = canvas_.theme();
    const Card& card_;
    float zoom_;
    int width_;  ///< Inside the padding.
    std::vector<std::string> notes_;
};

/// Over the card or under it, whichever has the room and hides less.
Rect hang_plaque(Canvas& canvas, const Plaque& plaque, const CardPlacer& placer,
                 CardPlacer::Place card, Rect area) {
    const gfx::Size size = plaque_size(canvas, plaque, card.zoom,
                                       std::min(area.width, card.bounds.width + canvas.px(60)));
    const int x =
        std::clamp(card.bounds.centre().x - size.width / 2, area.x, area.right() - size.width);
    const int gap = canvas.px(5);
    const auto at = [&](int y) {
        return Rect{x, std::max(std::min(y, area.bottom() - size.height), area.y), size.width,
                    size.height};
    };
    const Rect place = placer.better_of(at(card.bounds.y - gap - size.height),
                                        at(card.bounds.bottom() + gap), card.bounds);
    draw_plaque(canvas, plaque, place, card.zoom);
    return place;
}

}  // namespace

CardLayout draw_card(Canvas& canvas, const Card& card, const CardPlacer& placer, gfx::Point centre,
                     Rect area) {
    const auto size_at = [&](float zoom) {
        return CardView(canvas, card, zoom, area.width).size();
    };
    // Larger text may give back what it gained, and a little more.
    const float least_zoom = canvas.accessibility().large_text ? 0.7F : 0.8F;
    const auto [bounds, zoom] = placer.find({size_at, centre, area, least_zoom});

    const bool still = !card.age || canvas.accessibility().reduced_motion;
    const float arrival = still ? 1 : ease_out(ramp(*card.age, 0ms, 160ms));
    const float to_rise = motion_of(canvas) == Motion::lively ? 1 - arrival : 0;
    const Canvas::Layer fading(canvas, canvas.bounds(), arrival);
    CardLayout layout =
        CardView(canvas, card, zoom, area.width)
            .draw(bounds.moved(0, gfx::to_pixel(to_rise * static_cast<float>(canvas.px(12)))));
    if (!card.plaque.prizes.empty()) {
        layout.panel =
            layout.panel.hull(hang_plaque(canvas, card.plaque, placer, {bounds, zoom}, area));
    }
    return layout;
}

}  // namespace snake::ui
