find_package(Threads REQUIRED)

snake_library(storage SOURCES background_saver.cpp files.cpp folder.cpp settings_file.cpp
  USES snake::formats Threads::Threads
  PRIVATE snake::assets)

if(WIN32)
  target_link_libraries(snake_storage PRIVATE shell32 ole32 uuid)
endif()
