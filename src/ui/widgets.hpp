#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>

#include "formats/names.hpp"
#include "ui/canvas.hpp"

// The small things that cards, menus and bars are made of.

namespace snake::ui {

#define SNAKE_ICON(name) "icons/" #name,
inline constexpr formats::Names<Mode, all_modes.size()> mode_icons{{SNAKE_EACH_MODE(SNAKE_ICON)}};
#undef SNAKE_ICON

/// The icons of some modes in at most `most` places, which `centre_of` gives by their index. If
/// there are more modes, the last place counts the rest.
void draw_mode_icons(Canvas& canvas, Modes modes, int most,
                     const std::function<gfx::Point(int)>& centre_of);

/// The opaque colour that lies `share` of the way from one to the other.
gfx::Color mixed(gfx::Color from, gfx::Color to, float share);

/// The background of a card or a menu, with its shadow. `corner` is in the units of `Canvas::px`.
void draw_panel(Canvas& canvas, gfx::Rect bounds, float corner = 16);

/// A thing to press: lit along its top, and standing on a darker lip.
void draw_raised(Canvas& canvas, gfx::Rect bounds, gfx::Color face, int radius);

/// A hollow in a panel, for a picture or a figure to lie in.
void draw_well(Canvas& canvas, gfx::Rect bounds);

/// `draw_line`, but a text that is too wide is made smaller before it is cut short.
void draw_fitted(Canvas& canvas, std::string_view text, gfx::Rect area, TextStyle style,
                 Align align = Align::left);

/// The size at which `draw_fitted` writes it.
int fitted_size(const Canvas& canvas, std::string_view text, int size, int width);

/// Darkens what has been drawn, behind a menu.
void dim(Canvas& canvas, gfx::Rect area);

/// A small bar that is full at a `share` of 1, and can be read on any background.
void draw_gauge(Canvas& canvas, gfx::Rect bounds, float share);

/// A sentence with a key cap in place of its "{}".
struct Prompt {
    std::string sentence;
    std::string key;
};

int key_cap_width(const Canvas& canvas, std::string_view key, int text_size);
void draw_key_cap(Canvas& canvas, std::string_view key, gfx::Point left, int text_size);

int prompt_width(const Canvas& canvas, const Prompt& prompt, int text_size);
void draw_prompt(Canvas& canvas, const Prompt& prompt, gfx::Point centre, int text_size);

/// A bar for each of `values`, which must not be empty. A star marks the first of the highest.
void draw_bar_chart(Canvas& canvas, gfx::Rect area, std::span<const int> values,
                    std::string_view caption);

/// A value under its caption, in a well with its icon.
void draw_statistic(Canvas& canvas, gfx::Rect area, std::string_view icon, std::string_view caption,
                    std::string_view value);

}  // namespace snake::ui
