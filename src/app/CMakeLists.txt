find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)

add_executable(snake
  command_line.cpp game_loop.cpp main.cpp rule_flags.cpp scores.cpp simulate.cpp skin_library.cpp
  state_log.cpp
  bot_flags.cpp bot_games.cpp flag_groups.cpp match_flags.cpp
  join_as_bot.cpp network_flags.cpp serve.cpp stop_request.cpp)
target_link_libraries(snake PRIVATE snake::bots snake::net snake::platform snake::screens snake::skins
  CLI11::CLI11 nlohmann_json::nlohmann_json)
target_compile_definitions(snake PRIVATE "SNAKE_VERSION=\"${PROJECT_VERSION}\"")
set_target_properties(snake PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")

if(SNAKE_STATIC AND CMAKE_SYSTEM_NAME STREQUAL "Linux")
  # In the program itself: the linker has left the libraries behind when it meets the call.
  target_sources(snake PRIVATE "${PROJECT_SOURCE_DIR}/src/platform/old_glibc.cpp")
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
