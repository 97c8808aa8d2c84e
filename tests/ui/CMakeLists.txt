file(GLOB tests CONFIGURE_DEPENDS *_test.cpp)
snake_test(ui SOURCES ${tests} USES snake::platform snake::test_support)
