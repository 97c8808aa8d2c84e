snake_test(storage SOURCES archive_faults_test.cpp archive_test.cpp career_test.cpp
  level_folder_test.cpp rules_versions_test.cpp storage_test.cpp tickets_test.cpp USES snake::storage)
target_compile_definitions(storage_tests PRIVATE SNAKE_SAMPLES="${PROJECT_SOURCE_DIR}/tests/samples")
