snake_test(skins
  SOURCES library_test.cpp looks_test.cpp outfit_test.cpp places_test.cpp scenery_test.cpp seat_styles_test.cpp
          starters_test.cpp "${PROJECT_SOURCE_DIR}/src/app/skin_library.cpp"
  USES snake::skins snake::storage snake::test_support)
target_compile_definitions(skins_tests PRIVATE "SNAKE_SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\"")
