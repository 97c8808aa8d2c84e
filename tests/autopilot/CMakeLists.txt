snake_test(autopilot SOURCES autopilot_test.cpp USES snake::bots snake::test_support)
