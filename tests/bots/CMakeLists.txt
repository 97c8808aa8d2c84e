snake_test(bots SOURCES fog_test.cpp modes_test.cpp rival_test.cpp solver_test.cpp
  USES snake::bots snake::test_support)
