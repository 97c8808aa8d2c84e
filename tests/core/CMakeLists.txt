snake_test(core
  SOURCES food_test.cpp modes_test.cpp round_test.cpp start_test.cpp state_test.cpp step_test.cpp
    versus_test.cpp deaths_test.cpp events_test.cpp queries_test.cpp turn_based_test.cpp versions_test.cpp
    food_modes_test.cpp ground_modes_test.cpp body_modes_test.cpp allies_test.cpp blends_test.cpp
    placed_test.cpp goals_test.cpp
  USES snake::core snake::formats snake::test_support)
