find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)

snake_sources(sources)
add_executable(snake ${sources})
target_link_libraries(snake PRIVATE snake::bots snake::net snake::platform snake::programs snake::screens snake::skins
  CLI11::CLI11 nlohmann_json::nlohmann_json)
target_compile_definitions(snake PRIVATE "SNAKE_VERSION=\"${PROJECT_VERSION}\"")
snake_optimise_for_size(snake)
set_target_properties(snake PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")

if(SNAKE_STATIC AND CMAKE_SYSTEM_NAME STREQUAL "Linux")
  target_compile_definitions(snake PRIVATE SNAKE_OLD_GLIBC)
endif()

if(WIN32)
  set(SNAKE_WINDOWS_ICON "" CACHE FILEPATH "The program's .ico, which scripts/package draws")
  enable_language(RC)
  set(resources "${PROJECT_SOURCE_DIR}/assets/windows")
  # Copied beside the script because resource compilers stumble over paths that are not ASCII.
  configure_file("${resources}/snake.manifest" snake.manifest COPYONLY)
  if(SNAKE_WINDOWS_ICON)
    configure_file("${SNAKE_WINDOWS_ICON}" snake.ico COPYONLY)
  endif()
  configure_file("${resources}/snake.rc.in" snake.rc @ONLY)
  target_sources(snake PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/snake.rc")
  set_source_files_properties("${CMAKE_CURRENT_BINARY_DIR}/snake.rc" PROPERTIES
    OBJECT_DEPENDS "${resources}/snake.manifest;${SNAKE_WINDOWS_ICON}")
  set_target_properties(snake PROPERTIES WIN32_EXECUTABLE ON)
  if(MSVC)
    target_link_options(snake PRIVATE /ENTRY:mainCRTStartup /MANIFEST:NO)
  endif()
endif()
