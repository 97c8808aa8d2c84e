snake_library(screens SOURCES
  about_page.cpp access_menu.cpp context.cpp controls.cpp custom_round_menu.cpp describe.cpp game.cpp
  ghost.cpp help_page.cpp keeper.cpp keys_menu.cpp main_menu.cpp menu_screen.cpp name_prompt.cpp
  new_game_menu.cpp play_cards.cpp play_screen.cpp replay_viewer.cpp saves_menu.cpp score_menu.cpp
  scores_menu.cpp settings_menu.cpp skin_menu.cpp sound_menu.cpp
  autopilot_bar.cpp match_cards.cpp match_form.cpp play_input.cpp seating.cpp versus_menu.cpp
  campaign_menu.cpp daily_menu.cpp levels_menu.cpp modes_menu.cpp
  editor/bars.cpp editor/camera.cpp editor/commands.cpp editor/controls.cpp editor/dialogs.cpp
  editor/level_editor.cpp editor/plan_view.cpp editor/trial.cpp
  online/host_menu.cpp online/join_menu.cpp online/lobby_menu.cpp online/online_board.cpp
  online/online_game.cpp
  USES snake::net snake::editor snake::levels snake::match snake::storage snake::ui)
target_compile_definitions(snake_screens PRIVATE "SNAKE_VERSION=\"${PROJECT_VERSION}\"")
