#pragma once

#include <span>
#include <string>

#include "ui/canvas.hpp"

namespace snake::ui {

/// A sentence with a key cap in place of its "{}".
struct Prompt {
    std::string sentence;
    std::string key;
};

struct Card {
    std::string title;
    std::string detail;  ///< May be empty.
    Prompt prompt;
    std::string footnote;  ///< May be empty.
    float triumph = 0;     ///< From 0 to 1, stars spring up over the card.
    int stars = 3;         ///< How many of the three are lit.
};

/// Three small stars, of which the first `lit` are earned.
void draw_rating(Canvas& canvas, int lit, gfx::Point centre, gfx::Color color);

void draw_panel(Canvas& canvas, gfx::Rect bounds);

void draw_prompt(Canvas& canvas, const Prompt& prompt, gfx::Point centre);

int key_cap_width(const Canvas& canvas, std::string_view key, int text_size);
void draw_key_cap(Canvas& canvas, std::string_view key, gfx::Point left, int text_size);

/// A large digit, for the moments before play goes on.
void draw_countdown(Canvas& canvas, int count, gfx::Rect area, gfx::Rect keep_clear,
                    std::span<const gfx::Rect> others = {});

/// Where a card of this size goes in `area`: in the centre, unless that would hide `keep_clear`,
/// or more of `others` than some other place does.
gfx::Rect place_card(gfx::Size size, gfx::Rect area, gfx::Rect keep_clear,
                     std::span<const gfx::Rect> others = {});

void draw_card(Canvas& canvas, const Card& card, gfx::Rect area, gfx::Rect keep_clear,
               std::span<const gfx::Rect> others = {});

/// A few words at the top of `area`, small enough to play under.
void draw_tag(Canvas& canvas, std::string_view words, gfx::Rect area);

/// The title above the middle of `area` and the prompt below it, with the snake between them.
void draw_welcome(Canvas& canvas, std::string_view name, const Prompt& prompt, gfx::Rect area);

}  // namespace snake::ui
