# What `cmake --install` gives, in three components: game, licences and development.

include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

set(assets "${PROJECT_SOURCE_DIR}/assets")

if(APPLE)
  set_target_properties(snake PROPERTIES
    MACOSX_BUNDLE ON
    MACOSX_BUNDLE_INFO_PLIST "${assets}/macos/Info.plist.in"
    MACOSX_BUNDLE_BUNDLE_NAME Snake
    MACOSX_BUNDLE_GUI_IDENTIFIER example.snake.game
    MACOSX_BUNDLE_BUNDLE_VERSION "${PROJECT_VERSION}"
    MACOSX_BUNDLE_SHORT_VERSION_STRING "${PROJECT_VERSION}"
    MACOSX_BUNDLE_COPYRIGHT "The Snake authors, MIT licence")
  # Scripts find the program where it is on other systems.
  file(CREATE_LINK snake.app/Contents/MacOS/snake "${PROJECT_BINARY_DIR}/snake" SYMBOLIC)
elseif(UNIX)
  configure_file("${assets}/linux/snake.6.in" snake.6 @ONLY)
  install(FILES "${PROJECT_BINARY_DIR}/snake.6"
          DESTINATION "${CMAKE_INSTALL_MANDIR}/man6" COMPONENT game)
  install(FILES "${assets}/linux/snake-game.desktop"
          DESTINATION "${CMAKE_INSTALL_DATADIR}/applications" COMPONENT game)
  install(FILES "${assets}/linux/example.snake.game.metainfo.xml"
          DESTINATION "${CMAKE_INSTALL_DATADIR}/metainfo" COMPONENT game)
  install(FILES "${assets}/icon.svg" RENAME snake-game.svg
          DESTINATION "${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps" COMPONENT game)
endif()
install(TARGETS snake RUNTIME COMPONENT game BUNDLE DESTINATION . COMPONENT game)

file(GLOB font_licences CONFIGURE_DEPENDS "${assets}/fonts/*OFL*")
install(FILES "${PROJECT_SOURCE_DIR}/LICENSE" ${font_licences} TYPE DOC COMPONENT licences)

# The core needs no other package, so its exported target is the whole of the package's config.
set(package_folder "${CMAKE_INSTALL_LIBDIR}/cmake/snake")
install(TARGETS snake_core EXPORT snake ARCHIVE COMPONENT development
        INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
install(DIRECTORY "${PROJECT_SOURCE_DIR}/include/snake" TYPE INCLUDE COMPONENT development)
install(EXPORT snake NAMESPACE snake:: FILE snakeConfig.cmake
        DESTINATION "${package_folder}" COMPONENT development)
# A program written against any earlier release keeps working, across major versions too.
write_basic_package_version_file(snakeConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES "${PROJECT_BINARY_DIR}/snakeConfigVersion.cmake"
        DESTINATION "${package_folder}" COMPONENT development)
