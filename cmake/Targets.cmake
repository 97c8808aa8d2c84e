# Compiler settings that every target of the project shares.

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)

# One translation unit a target builds three times as fast. Names must be unique within a folder.
option(CMAKE_UNITY_BUILD "Compile each target as one translation unit" ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)

if(MSVC)
  # 5030 is for attributes that are meant for other compilers.
  add_compile_options(/W4 /wd5030 /utf-8 /permissive- $<$<BOOL:${SNAKE_WERROR}>:/WX>)
  add_compile_definitions(_CRT_SECURE_NO_WARNINGS NOMINMAX)
else()
  add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
                      -Wno-missing-field-initializers $<$<BOOL:${SNAKE_WERROR}>:-Werror>)
endif()

if(NOT MSVC)
  # Line numbers for backtraces. Full debug information doubles the time to compile and link.
  set(CMAKE_CXX_FLAGS_DEBUG -g1)
endif()

if(SNAKE_SANITIZE)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -Og)
  add_compile_definitions(_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=address,undefined)
endif()

# Every source file in and below the calling folder, so that a new one needs no line here.
function(snake_sources result)
  file(GLOB_RECURSE found CONFIGURE_DEPENDS *.cpp)
  set(${result} ${found} PARENT_SCOPE)
endfunction()

# Without a unity build, a header that has no source of its own is compiled alone as well.
function(snake_check_headers target folder)
  if(CMAKE_UNITY_BUILD)
    return()
  endif()
  file(GLOB_RECURSE headers CONFIGURE_DEPENDS "${folder}/*.hpp")
  foreach(header IN LISTS headers)
    cmake_path(REPLACE_EXTENSION header cpp OUTPUT_VARIABLE source)
    cmake_path(GET header STEM stem)
    if(NOT EXISTS "${source}")
      set(check "${CMAKE_CURRENT_BINARY_DIR}/headers/${stem}.cpp")
      file(CONFIGURE OUTPUT "${check}" CONTENT "#include \"${header}\"\n")
      target_sources(${target} PRIVATE "${check}")
    endif()
  endforeach()
endfunction()

# For code whose speed no player feels. The game holds all its code in memory, so less is better.
function(snake_optimise_for_size target)
  if(NOT MSVC)
    target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-Os>)
  endif()
endfunction()

# A line for each library: its folder, then those whose headers it may include. scripts/lint reads it.
set(snake_layers "${PROJECT_BINARY_DIR}/layers.txt")
file(WRITE "${snake_layers}" "")

# The folders of these targets, and of all that they pass on.
function(snake_folders_of result)
  set(folders)
  foreach(target IN LISTS ARGN)
    if(target MATCHES "^snake::(.*)")
      set(folder ${CMAKE_MATCH_1})
      get_target_property(uses ${target} INTERFACE_LINK_LIBRARIES)
      snake_folders_of(further ${uses})
      list(APPEND folders ${folder} ${further})
    endif()
  endforeach()
  list(REMOVE_DUPLICATES folders)
  set(${result} ${folders} PARENT_SCOPE)
endfunction()

# snake_library(<folder> [USES <target>...] [PRIVATE <target>...])
# Makes snake::<folder> from one folder of src/.
function(snake_library name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "USES;PRIVATE")
  snake_sources(sources)
  add_library(snake_${name} STATIC ${sources})
  add_library(snake::${name} ALIAS snake_${name})
  target_include_directories(snake_${name} PUBLIC "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/src>")
  target_link_libraries(snake_${name} PUBLIC ${arg_USES} PRIVATE ${arg_PRIVATE})
  snake_check_headers(snake_${name} "${CMAKE_CURRENT_SOURCE_DIR}")

  snake_folders_of(folders ${arg_USES} ${arg_PRIVATE})
  list(JOIN folders " " folders)
  file(APPEND "${snake_layers}" "${name} ${folders}\n")
endfunction()
