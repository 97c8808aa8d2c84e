# Compiler settings that every target of the project shares.

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)

# One translation unit a target builds three times as fast. Names must be unique within a folder.
option(CMAKE_UNITY_BUILD "Compile each target as one translation unit" ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)

if(MSVC)
  add_compile_options(/W4 /utf-8 /permissive- $<$<BOOL:${SNAKE_WERROR}>:/WX>)
  add_compile_definitions(_CRT_SECURE_NO_WARNINGS NOMINMAX)
else()
  add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
                      -Wno-missing-field-initializers $<$<BOOL:${SNAKE_WERROR}>:-Werror>)
endif()

if(SNAKE_SANITIZE)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -Og -g1)
  add_compile_definitions(_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=address,undefined)
endif()

# Every source file in and below the calling folder, so that a new one needs no line here.
function(snake_sources result)
  file(GLOB_RECURSE found CONFIGURE_DEPENDS *.cpp)
  set(${result} ${found} PARENT_SCOPE)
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
endfunction()
