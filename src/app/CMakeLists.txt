kickwell_module(app net store fumen scenario bot replay)

find_package(Freetype REQUIRED)
find_package(Fontconfig REQUIRED)
find_package(FriBidi REQUIRED)
find_package(PNG 1.6 REQUIRED)
find_package(VorbisFile REQUIRED)
target_sources(kickwell_app PRIVATE ${PROJECT_SOURCE_DIR}/src/os/fonts.cpp)
target_link_libraries(kickwell_app PRIVATE Freetype::Freetype Fontconfig::Fontconfig FriBidi::FriBidi
                      PNG::PNG Utf8proc::Utf8proc VorbisFile::VorbisFile Threads::Threads)

# The game's glossary is the manual's page.
set(glossary_page ${PROJECT_SOURCE_DIR}/docs/glossary.md)
set(glossary_source ${CMAKE_CURRENT_BINARY_DIR}/glossary_page.cpp)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${glossary_page})
file(READ ${glossary_page} glossary)
file(CONFIGURE OUTPUT ${glossary_source} @ONLY CONTENT [[
#include "app/screens/learn/glossary.hpp"

std::string_view kickwell::app::glossaryPage() { return R"page(@glossary@)page"; }
]])
target_sources(kickwell_app PRIVATE ${glossary_source})
set_source_files_properties(${glossary_source} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# Unoptimised, and above all under the sanitizers, the synthesiser could not keep up with the device.
if(NOT MSVC)
    set_source_files_properties(audio/echo.cpp audio/filter.cpp audio/limiter.cpp audio/reverb.cpp
        audio/synthesiser.cpp audio/voice.cpp PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Checked>:-O2>)
endif()

# What needs SFML or SDL is a library of its own, so that every screen builds and runs without them.
get_target_property(app_sources kickwell_app SOURCES)
set(desktop_pattern "/(desktop|platform/(sfml|sdl)_[^/]*)[.]cpp$")
set(desktop_sources ${app_sources})
list(FILTER desktop_sources INCLUDE REGEX ${desktop_pattern})
list(FILTER app_sources EXCLUDE REGEX ${desktop_pattern})
set_target_properties(kickwell_app PROPERTIES SOURCES "${app_sources}")
if(NOT KICKWELL_BUILD_WINDOW)
    return()
endif()

add_library(kickwell_desktop STATIC ${desktop_sources})
kickwell_configure(kickwell_desktop)
kickwell_link_modules(kickwell_desktop app)
kickwell_link_sfml(kickwell_desktop)
message(STATUS "Using SFML ${SFML_VERSION}")
set_target_properties(kickwell_desktop PROPERTIES SFML_VERSION ${SFML_VERSION})

find_package(SDL2 2.24 REQUIRED)
target_link_libraries(kickwell_desktop PRIVATE SDL2::SDL2 Threads::Threads)
# SFML 2.5 drops the keys that a US keyboard lacks, so those are asked of the X server.
if(SFML_VERSION VERSION_LESS 2.6 AND UNIX AND NOT APPLE)
    find_package(X11 REQUIRED)
    target_link_libraries(kickwell_desktop PRIVATE X11::xcb X11::xkbcommon)
    set_source_files_properties(platform/sfml_keyboard.cpp PROPERTIES
        COMPILE_DEFINITIONS KICKWELL_KEYS_FROM_X11)
endif()
