set(root "${PROJECT_SOURCE_DIR}/assets")
file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE "${root}" "${root}/*")
list(FILTER files INCLUDE REGEX "\\.(svg|ttf|otf|toml|snakelevel)$")
list(TRANSFORM files PREPEND "${root}/" OUTPUT_VARIABLE paths)

# The list is a file so that removing an asset also makes the source out of date.
set(listing "${CMAKE_CURRENT_BINARY_DIR}/files.txt")
list(JOIN files "\n" lines)
file(CONFIGURE OUTPUT "${listing}" CONTENT "${lines}\n")

set(script "${PROJECT_SOURCE_DIR}/cmake/Embed.cmake")
add_custom_command(OUTPUT embedded.cpp
  COMMAND "${CMAKE_COMMAND}" "-DROOT=${root}" "-DLISTING=${listing}" -DOUTPUT=embedded.cpp -P "${script}"
  DEPENDS ${paths} "${listing}" "${script}"
  COMMENT "Embedding assets"
  VERBATIM)

snake_library(assets)
target_sources(snake_assets PRIVATE embedded.cpp)
set_source_files_properties(embedded.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
