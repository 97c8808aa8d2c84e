snake_test(formats SOURCES settings_test.cpp text_test.cpp toml_file_test.cpp rule_fields_test.cpp moves_test.cpp state_line_test.cpp
  level_import_test.cpp level_test.cpp level_pieces_test.cpp replay_test.cpp
  replay_work_test.cpp challenge_code_test.cpp pack_test.cpp translation_test.cpp
  USES snake::formats snake::test_support)
target_compile_definitions(formats_tests PRIVATE SNAKE_SAMPLES="${PROJECT_SOURCE_DIR}/tests/samples")
