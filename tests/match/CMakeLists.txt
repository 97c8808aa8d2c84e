snake_test(match SOURCES playhead_test.cpp round_runner_test.cpp USES snake::match)
