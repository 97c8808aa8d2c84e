option(SNAKE_FUZZ "Link the fuzz targets with clang's libFuzzer (see scripts/fuzz)" OFF)

add_library(fuzz_driver OBJECT driver.cpp)

# snake_fuzz(<name> <target>...)
# Makes the program <name>_fuzz from <name>_fuzz.cpp. Without libFuzzer it is a test over the samples.
function(snake_fuzz name)
  add_executable(${name}_fuzz ${name}_fuzz.cpp)
  target_link_libraries(${name}_fuzz PRIVATE ${ARGN} snake::test_support)
  if(SNAKE_FUZZ)
    target_link_options(${name}_fuzz PRIVATE -fsanitize=fuzzer)
  else()
    target_link_libraries(${name}_fuzz PRIVATE fuzz_driver)
    add_test(NAME fuzz.${name} COMMAND ${name}_fuzz "${PROJECT_SOURCE_DIR}/tests/samples")
    set_tests_properties(fuzz.${name} PROPERTIES LABELS fuzz)
  endif()
endfunction()

snake_fuzz(replay snake::formats)
snake_fuzz(level snake::formats)
snake_fuzz(nibbles snake::formats)
snake_fuzz(nsnake snake::formats)
snake_fuzz(message snake::net)
