snake_test(formats SOURCES settings_test.cpp table_test.cpp moves_test.cpp state_line_test.cpp
  USES snake::formats snake::test_support)
