find_package(Threads REQUIRED)
find_path(ENET_INCLUDE_DIR enet/enet.h REQUIRED)
find_library(ENET_LIBRARY enet REQUIRED)
find_path(SODIUM_INCLUDE_DIR sodium.h REQUIRED)
find_library(SODIUM_LIBRARY sodium REQUIRED)

snake_library(net USES snake::match snake::formats
  PRIVATE Threads::Threads "${ENET_LIBRARY}" "${SODIUM_LIBRARY}")
target_include_directories(snake_net SYSTEM PRIVATE "${ENET_INCLUDE_DIR}" "${SODIUM_INCLUDE_DIR}")

if(WIN32)
  target_link_libraries(snake_net PRIVATE ws2_32 winmm iphlpapi)
  target_compile_definitions(snake_net PRIVATE SODIUM_STATIC)
endif()
snake_optimise_for_size(snake_net)
