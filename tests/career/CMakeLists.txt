file(GLOB tests CONFIGURE_DEPENDS *_test.cpp)
snake_test(career SOURCES ${tests} USES snake::career snake::test_support)
