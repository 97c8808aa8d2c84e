snake_test(window
  SOURCES desktop_test.cpp menu_test.cpp play_test.cpp player.cpp records_test.cpp settings_test.cpp
    startup_test.cpp window_test.cpp
  USES snake::desktop)

add_library(late_x_requests MODULE late_x_requests.cpp)
add_dependencies(window_tests late_x_requests)
target_compile_definitions(window_tests PRIVATE SNAKE_LATE_X_REQUESTS="$<TARGET_FILE:late_x_requests>")
