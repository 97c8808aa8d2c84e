snake_test(formats SOURCES moves_test.cpp state_line_test.cpp
  USES snake::formats snake::test_support)
