kickwell_module(app store fumen scenario bot replay)

kickwell_link_sfml(kickwell_app)
message(STATUS "Using SFML ${SFML_VERSION}")
set_target_properties(kickwell_app PROPERTIES SFML_VERSION ${SFML_VERSION})
find_package(Freetype REQUIRED)
find_package(Fontconfig REQUIRED)
find_package(FriBidi REQUIRED)
find_package(PNG 1.6 REQUIRED)
target_sources(kickwell_app PRIVATE ${PROJECT_SOURCE_DIR}/src/os/fonts.cpp)
target_link_libraries(kickwell_app PRIVATE Freetype::Freetype Fontconfig::Fontconfig FriBidi::FriBidi
                      PNG::PNG Utf8proc::Utf8proc Threads::Threads)

find_package(SDL2 2.24 REQUIRED)
target_link_libraries(kickwell_app PRIVATE SDL2::SDL2)
# SFML 2.5 drops the keys that a US keyboard lacks, so those are asked of the X server.
if(SFML_VERSION VERSION_LESS 2.6 AND UNIX AND NOT APPLE)
    find_package(X11 REQUIRED)
    target_link_libraries(kickwell_app PRIVATE X11::xcb X11::xkbcommon)
    set_source_files_properties(platform/sfml_keyboard.cpp PROPERTIES
        COMPILE_DEFINITIONS KICKWELL_KEYS_FROM_X11)
endif()
