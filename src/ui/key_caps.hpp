#pragma once

#include <string>

#include "ui/canvas.hpp"

namespace snake::ui {

/// A sentence with a key cap in place of its "{}".
struct Prompt {
    std::string sentence;
    std::string key;
};

int key_cap_width(const Canvas& canvas, std::string_view key, int text_size);
void draw_key_cap(Canvas& canvas, std::string_view key, gfx::Point left, int text_size);

int prompt_width(const Canvas& canvas, const Prompt& prompt, int text_size);
void draw_prompt(Canvas& canvas, const Prompt& prompt, gfx::Point centre, int text_size);

}  // namespace snake::ui
