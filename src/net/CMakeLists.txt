find_package(Threads REQUIRED)
find_path(ENET_INCLUDE_DIR enet/enet.h REQUIRED)
find_path(MBEDTLS_INCLUDE_DIR mbedtls/ssl.h REQUIRED)
find_path(MINIUPNPC_INCLUDE_DIR miniupnpc/miniupnpc.h REQUIRED)
find_path(NATPMP_INCLUDE_DIR natpmp.h REQUIRED)
find_library(ENET_LIBRARY enet REQUIRED)

# Static where there is the choice: no launch then has to load them, and Debian 12 and 13 have
# different shared ones.
set(libraries)
foreach(name IN ITEMS mbedtls mbedx509 mbedcrypto miniupnpc natpmp)
  string(TOUPPER "${name}_LIBRARY" found)
  find_library(${found} NAMES lib${name}.a ${name} REQUIRED)
  list(APPEND libraries "${${found}}")
endforeach()

snake_library(net USES snake::match snake::formats
  PRIVATE Threads::Threads "${ENET_LIBRARY}" ${libraries})
target_include_directories(snake_net SYSTEM PRIVATE "${ENET_INCLUDE_DIR}" "${MBEDTLS_INCLUDE_DIR}"
  "${MINIUPNPC_INCLUDE_DIR}" "${NATPMP_INCLUDE_DIR}")

if(WIN32)
  target_link_libraries(snake_net PRIVATE ws2_32 winmm iphlpapi bcrypt)
  target_compile_definitions(snake_net PRIVATE MINIUPNP_STATICLIB NATPMP_STATICLIB)
endif()
snake_optimise_for_size(snake_net)
