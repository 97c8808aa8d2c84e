snake_test(screens SOURCES challenges_test.cpp editor_test.cpp languages_test.cpp menus_test.cpp play_screen_test.cpp player.cpp
  records_test.cpp versus_test.cpp online_test.cpp stress_test.cpp
  USES snake::platform snake::screens)
target_compile_definitions(screens_tests PRIVATE SNAKE_SAMPLES="${PROJECT_SOURCE_DIR}/tests/samples")
