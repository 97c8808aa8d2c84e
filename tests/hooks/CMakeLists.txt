# The core with one mode's file left out, so that the test can put its own rules in that place.
file(GLOB_RECURSE core CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/src/core/*.cpp")
list(FILTER core EXCLUDE REGEX "/modes/fog\\.cpp$")
snake_test(hooks SOURCES ${core} ../support/invariants.cpp ../support/picture.cpp hooks_test.cpp)
target_include_directories(hooks_tests PRIVATE "${PROJECT_SOURCE_DIR}/include" "${PROJECT_SOURCE_DIR}/src")
