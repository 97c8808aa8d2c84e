add_library(snake_player STATIC player.cpp)
target_include_directories(snake_player PUBLIC "${PROJECT_SOURCE_DIR}/tests")
target_link_libraries(snake_player PUBLIC snake::platform snake::screens)
target_sources(snake_player INTERFACE own_network.cpp)

snake_test(screens
  SOURCES board_screen_test.cpp board_sounds_test.cpp challenges_test.cpp controls_test.cpp
          editor_test.cpp home_test.cpp languages_test.cpp loading_test.cpp local_play_test.cpp
          menus_test.cpp mode_films_test.cpp modes_menu_test.cpp
          new_game_test.cpp online_test.cpp records_test.cpp result_card_test.cpp
          rules_version_test.cpp stress_test.cpp uncovered_test.cpp versus_test.cpp
          finish_test.cpp mode_rounds_test.cpp
  USES snake_player snake::test_support)
target_compile_definitions(screens_tests PRIVATE SNAKE_SAMPLES="${PROJECT_SOURCE_DIR}/tests/samples")
