find_package(Threads REQUIRED)

add_library(snake_relay STATIC relay.cpp)
target_include_directories(snake_relay PUBLIC "${PROJECT_SOURCE_DIR}/tests")
target_link_libraries(snake_relay PUBLIC Threads::Threads)

add_library(snake_network_rig STATIC onlooker.cpp session.cpp)
target_link_libraries(snake_network_rig PUBLIC snake::desktop snake::net snake_relay)

add_executable(lan_search lan_search.cpp)
target_link_libraries(lan_search PRIVATE snake::net)

add_executable(stand_in_router stand_in_router.cpp)
target_link_libraries(stand_in_router PRIVATE fmt::fmt snake::desktop)

# scripts/soak runs it.
snake_benchmark(network_soak SOURCES soak.cpp soak_feel.cpp soak_logs.cpp USES snake_network_rig)

snake_test(network
  SOURCES datagrams_test.cpp discovery_test.cpp houses_test.cpp matches_test.cpp refusals_test.cpp
          windows_test.cpp
  USES snake_network_rig)
target_compile_definitions(network_tests PRIVATE LAN_SEARCH="$<TARGET_FILE:lan_search>"
  STAND_IN_ROUTER="$<TARGET_FILE:stand_in_router>")
add_dependencies(network_tests lan_search stand_in_router)
