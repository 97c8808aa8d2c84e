# Installs the build in BUILD into a temporary folder, and uses it as another project would.

cmake_minimum_required(VERSION 3.22)

if(DEFINED ENV{TMPDIR})
  set(temp "$ENV{TMPDIR}")
else()
  set(temp /tmp)
endif()
string(RANDOM suffix)
set(scratch "${temp}/snake install é ${suffix}")

function(fail reason)
  file(REMOVE_RECURSE "${scratch}")
  message(FATAL_ERROR "${reason}")
endfunction()

# run(<command>... [PRINTS <line>])
function(run)
  cmake_parse_arguments(PARSE_ARGV 0 arg "" PRINTS "")
  execute_process(COMMAND ${arg_UNPARSED_ARGUMENTS}
                  RESULT_VARIABLE result OUTPUT_VARIABLE output ERROR_VARIABLE output)
  if(NOT result EQUAL 0)
    fail("${arg_UNPARSED_ARGUMENTS} failed (${result}):\n${output}")
  elseif(DEFINED arg_PRINTS AND NOT output STREQUAL "${arg_PRINTS}\n")
    fail("Expected \"${arg_PRINTS}\", but got: ${output}")
  endif()
endfunction()

# Moving the installed copy shows that it holds no path of its own.
run("${CMAKE_COMMAND}" --install "${BUILD}" --config "${CONFIG}" --prefix "${scratch}/first")
set(prefix "${scratch}/moved")
file(RENAME "${scratch}/first" "${prefix}")
run("${prefix}/bin/snake" --version PRINTS "snake ${VERSION}")

# One source file a header shows that each compiles alone, with only what was installed.
file(COPY "${CMAKE_CURRENT_LIST_DIR}/consumer" DESTINATION "${scratch}")
file(GLOB headers RELATIVE "${SOURCE}/include/snake" "${SOURCE}/include/snake/*.hpp")
foreach(header IN LISTS headers)
  file(WRITE "${scratch}/consumer/${header}.cpp" "#include <snake/${header}>\n")
  file(APPEND "${scratch}/consumer/CMakeLists.txt" "target_sources(consumer PRIVATE ${header}.cpp)\n")
endforeach()

# The consumer asks for the first release. A new program would ask for this one.
file(APPEND "${scratch}/consumer/CMakeLists.txt" "find_package(snake ${VERSION} REQUIRED)\n")

run("${CMAKE_COMMAND}" -S "${scratch}/consumer" -B "${scratch}/build" -G "${GENERATOR}"
    "-DCMAKE_CXX_COMPILER=${COMPILER}" "-DCMAKE_PREFIX_PATH=${prefix}")
load_cache("${scratch}/build" READ_WITH_PREFIX found_ snake_DIR)
cmake_path(IS_PREFIX prefix "${found_snake_DIR}" NORMALIZE found_this_copy)
if(NOT found_this_copy)
  fail("find_package took another copy: ${found_snake_DIR}")
endif()
run("${CMAKE_COMMAND}" --build "${scratch}/build")

# The head starts in row 12, so twelve steps up reach the top row.
run("${scratch}/build/consumer" PRINTS "Hit the wall at step 13")
file(REMOVE_RECURSE "${scratch}")
