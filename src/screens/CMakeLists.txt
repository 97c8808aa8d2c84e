snake_library(screens SOURCES
  about_page.cpp access_menu.cpp context.cpp custom_round_menu.cpp game.cpp help_page.cpp
  keys_menu.cpp main_menu.cpp menu_screen.cpp new_game_menu.cpp play_screen.cpp settings_menu.cpp
  skin_menu.cpp sound_menu.cpp
  USES snake::match snake::ui)
set_source_files_properties(about_page.cpp PROPERTIES
  COMPILE_DEFINITIONS "SNAKE_VERSION=\"${PROJECT_VERSION}\"")
