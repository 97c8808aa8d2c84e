find_package(Threads REQUIRED)
find_package(SQLite3 REQUIRED)

snake_library(storage USES snake::formats Threads::Threads
  PRIVATE snake::assets SQLite::SQLite3)

if(WIN32)
  target_link_libraries(snake_storage PRIVATE shell32 ole32 uuid)
endif()
