find_package(Threads REQUIRED)
find_package(SQLite3 REQUIRED)

snake_library(storage SOURCES background_saver.cpp file_names.cpp files.cpp folder.cpp
  level_folder.cpp settings_file.cpp
  archive.cpp archive_worker.cpp backups.cpp database.cpp job_queue.cpp replay_export.cpp
  save_queries.cpp schema.cpp score_queries.cpp sqlite.cpp
  USES snake::formats Threads::Threads
  PRIVATE snake::assets SQLite::SQLite3)

if(WIN32)
  target_link_libraries(snake_storage PRIVATE shell32 ole32 uuid)
endif()
