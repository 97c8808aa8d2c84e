find_package(Threads REQUIRED)
find_path(ENET_INCLUDE_DIR enet/enet.h REQUIRED)
find_library(ENET_LIBRARY enet REQUIRED)
find_path(SODIUM_INCLUDE_DIR sodium.h REQUIRED)
find_library(SODIUM_LIBRARY sodium REQUIRED)

snake_library(net SOURCES address.cpp
  discovery.cpp discovery_datagrams.cpp discovery_socket.cpp
  authority.cpp client.cpp enet_guard.cpp enet_host.cpp enet_transport.cpp farewell.cpp feed.cpp gate.cpp guess.cpp
  hosting.cpp lead.cpp lineup.cpp messages.cpp picture.cpp replica.cpp room.cpp schedule.cpp
  secrets.cpp server.cpp session.cpp truth.cpp uplink.cpp
  USES snake::match snake::formats
  PRIVATE Threads::Threads "${ENET_LIBRARY}" "${SODIUM_LIBRARY}")
target_include_directories(snake_net SYSTEM PRIVATE "${ENET_INCLUDE_DIR}" "${SODIUM_INCLUDE_DIR}")

if(WIN32)
  target_link_libraries(snake_net PRIVATE ws2_32 winmm iphlpapi)
  target_compile_definitions(snake_net PRIVATE SODIUM_STATIC)
endif()
