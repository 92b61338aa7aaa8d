# Two components, "library" and "game". Nothing installed records the prefix, so it may be moved.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/kickwell)
write_basic_package_version_file(kickwell-config-version.cmake COMPATIBILITY SameMajorVersion)
install(TARGETS kickwell_library EXPORT kickwell ARCHIVE COMPONENT library
        INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY include/kickwell TYPE INCLUDE COMPONENT library)
install(EXPORT kickwell NAMESPACE kickwell:: FILE kickwell-targets.cmake
        DESTINATION ${package_folder} COMPONENT library)
install(FILES cmake/kickwell-config.cmake cmake/FindUtf8proc.cmake
              ${PROJECT_BINARY_DIR}/kickwell-config-version.cmake
        DESTINATION ${package_folder} COMPONENT library)

if(NOT KICKWELL_BUILD_GAME)
    return()
endif()

# Both components must be there to install, even if only the game was asked for.
add_dependencies(kickwell_cli kickwell_library)

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME game)
set(share ${CMAKE_INSTALL_DATAROOTDIR})
# An SFML outside the system's folders must still be found after installing.
set_target_properties(kickwell_cli kickwell_bot_cli PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
install(TARGETS kickwell_cli kickwell_bot_cli)
if(TARGET kickwell_windowed)
    install(TARGETS kickwell_windowed)
endif()
# Not configurable: src/files looks exactly here, relative to the program.
cmake_path(SET shipped_folder NORMALIZE ${CMAKE_INSTALL_BINDIR}/../share/kickwell)
install(DIRECTORY data assets DESTINATION ${shipped_folder})
install(FILES assets/icon.png DESTINATION ${share}/icons/hicolor/256x256/apps RENAME kickwell.png)
install(FILES packaging/org.kickwell.Kickwell.desktop DESTINATION ${share}/applications)
install(FILES packaging/org.kickwell.Kickwell.metainfo.xml DESTINATION ${share}/metainfo)
install(FILES packaging/kickwell.6 packaging/kickwell-bot.6
        DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
install(FILES README.md CHANGELOG.md TYPE DOC OPTIONAL)
install(DIRECTORY docs TYPE DOC)
install(FILES LICENSE TYPE DOC RENAME copyright)

include(cmake/Package.cmake)
