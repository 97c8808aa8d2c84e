cmake_minimum_required(VERSION 3.22)
project(snake VERSION 1.0.0 DESCRIPTION "The classic snake game" LANGUAGES CXX)

option(SNAKE_TESTS "Build the tests and benchmarks" OFF)
option(SNAKE_WERROR "Treat compiler warnings as errors" OFF)
option(SNAKE_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

list(APPEND CMAKE_MODULE_PATH "${PROJECT_SOURCE_DIR}/cmake")
include(Targets)

find_package(fmt REQUIRED)

foreach(folder IN ITEMS core assets formats levels bots programs match career storage editor net gfx synth ui screens platform skins app)
  add_subdirectory(src/${folder})
endforeach()

include(Install)

if(SNAKE_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
