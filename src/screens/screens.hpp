#pragma once

#include "screens/screen.hpp"

// Every screen that opens over the board. Each lives in the source file of its name.

namespace snake::screens {

std::unique_ptr<Screen> main_menu(Context& context, std::optional<gfx::Point> corner);
std::unique_ptr<Screen> new_game_menu(Context& context);
std::unique_ptr<Screen> custom_round_menu(Context& context);
std::unique_ptr<Screen> settings_menu(Context& context);
std::unique_ptr<Screen> skin_menu(Context& context);
std::unique_ptr<Screen> keys_menu(Context& context);
std::unique_ptr<Screen> sound_menu(Context& context);
std::unique_ptr<Screen> access_menu(Context& context);
std::unique_ptr<Screen> help_page(Context& context);
std::unique_ptr<Screen> about_page(Context& context);

}  // namespace snake::screens
