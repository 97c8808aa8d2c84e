snake_test(bots SOURCES rival_test.cpp USES snake::bots snake::test_support)
