snake_test(ui SOURCES bindings_test.cpp glide_test.cpp USES snake::platform snake::test_support)
