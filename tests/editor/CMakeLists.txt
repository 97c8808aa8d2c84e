snake_test(editor
  SOURCES editor_session_test.cpp drawing_tools_test.cpp level_check_test.cpp placing_test.cpp
  USES snake::editor)
target_compile_definitions(editor_tests PRIVATE
  SNAKE_SAMPLES="${PROJECT_SOURCE_DIR}/tests/samples" SNAKE_ASSETS="${PROJECT_SOURCE_DIR}/assets")
