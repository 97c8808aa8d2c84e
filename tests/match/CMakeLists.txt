snake_test(match SOURCES match_test.cpp playhead_test.cpp USES snake::match)
