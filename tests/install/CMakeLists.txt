add_test(NAME install.AProgramOutsideTheTreeBuildsAgainstTheInstalledCopy
  COMMAND "${CMAKE_COMMAND}" "-DSOURCE=${PROJECT_SOURCE_DIR}" "-DBUILD=${PROJECT_BINARY_DIR}"
          -DCONFIG=$<CONFIG> "-DVERSION=${PROJECT_VERSION}" "-DGENERATOR=${CMAKE_GENERATOR}"
          "-DCOMPILER=${CMAKE_CXX_COMPILER}" -P "${CMAKE_CURRENT_SOURCE_DIR}/check_install.cmake")
set_tests_properties(install.AProgramOutsideTheTreeBuildsAgainstTheInstalledCopy
  PROPERTIES LABELS install)

# Also built in the tree, so that it gets the project's warnings and lint.
add_library(install_consumer OBJECT consumer/main.cpp)
target_link_libraries(install_consumer PRIVATE snake::core)
