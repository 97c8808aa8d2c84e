find_package(Threads REQUIRED)

snake_library(storage SOURCES files.cpp folder.cpp
  USES snake::formats Threads::Threads)

if(WIN32)
  target_link_libraries(snake_storage PRIVATE shell32 ole32 uuid)
endif()
