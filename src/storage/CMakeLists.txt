find_package(Threads REQUIRED)
find_package(SQLite3 REQUIRED)
find_path(SQLITECPP_INCLUDE_DIR SQLiteCpp/Database.h REQUIRED)
find_library(SQLITECPP_LIBRARY SQLiteCpp REQUIRED)

snake_library(storage USES snake::career snake::formats Threads::Threads
  PRIVATE snake::assets "${SQLITECPP_LIBRARY}" SQLite::SQLite3)
target_include_directories(snake_storage SYSTEM PUBLIC "${SQLITECPP_INCLUDE_DIR}")

if(WIN32)
  target_link_libraries(snake_storage PRIVATE shell32 ole32 uuid)
endif()
snake_optimise_for_size(snake_storage)
