find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
find_package(benchmark REQUIRED)
find_package(nlohmann_json REQUIRED)
include(GoogleTest)

# Where the system refuses namespaces, a test that ends with that refusal is skipped. In CI it fails.
execute_process(COMMAND unshare --user --map-root-user --net true
                RESULT_VARIABLE refused ERROR_VARIABLE refusal)
if(refused AND NOT "$ENV{CI}")
  message(WARNING "The tests that need a network namespace will be skipped, because this system "
                  "refuses `unshare --user`, as Ubuntu 24.04 does. It says: ${refusal}")
  set(skipping SKIP_REGULAR_EXPRESSION "unshare: |  SKIPPED ")
endif()

# snake_test(<folder> SOURCES <file>... USES <target>...)
# Makes the program <folder>_tests and gives each of its tests to CTest, labelled <folder>.
function(snake_test name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;USES")
  add_executable(${name}_tests ${arg_SOURCES})
  target_include_directories(${name}_tests PRIVATE "${PROJECT_SOURCE_DIR}/tests")
  target_link_libraries(${name}_tests PRIVATE ${arg_USES} GTest::gmock GTest::gtest_main rapidcheck)
  # Optimising the assertions takes far longer than it saves in running them.
  target_compile_options(${name}_tests PRIVATE -O0)
  gtest_discover_tests(${name}_tests TEST_PREFIX "${name}." DISCOVERY_MODE PRE_TEST
                       PROPERTIES LABELS ${name} ENVIRONMENT "RC_PARAMS=seed=1" ${skipping})
endfunction()

# Programs that measure rather than test. Only this target builds them.
add_custom_target(benchmarks)

# snake_benchmark(<program> SOURCES <file>... USES <target>...)
function(snake_benchmark name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;USES")
  add_executable(${name} EXCLUDE_FROM_ALL ${arg_SOURCES})
  target_include_directories(${name} PRIVATE "${PROJECT_SOURCE_DIR}/tests")
  target_link_libraries(${name} PRIVATE ${arg_USES})
  add_dependencies(benchmarks ${name})
endfunction()

file(GLOB suites CONFIGURE_DEPENDS "*/CMakeLists.txt")
foreach(suite IN LISTS suites)
  cmake_path(GET suite PARENT_PATH folder)
  add_subdirectory("${folder}")
endforeach()
