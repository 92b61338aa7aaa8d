add_executable(music_bench EXCLUDE_FROM_ALL ../benchmark.cpp music.cpp)
kickwell_configure(music_bench)
kickwell_link_modules(music_bench app)
target_include_directories(music_bench PRIVATE ..)

# The window benchmark: window_bench watches the game, a staged game and a bare window through X11.
if(NOT KICKWELL_BUILD_WINDOW)
    return()
endif()
find_path(KICKWELL_X11_HEADERS X11/Xlib.h)
find_library(KICKWELL_X11_LIBRARY X11)
if(NOT CMAKE_SYSTEM_NAME STREQUAL Linux OR NOT KICKWELL_X11_HEADERS OR NOT KICKWELL_X11_LIBRARY)
    return()
endif()

add_executable(bare_window EXCLUDE_FROM_ALL bare_window.cpp)
kickwell_configure(bare_window)
kickwell_link_sfml(bare_window)

add_executable(staged_game EXCLUDE_FROM_ALL staged_game.cpp)
kickwell_configure(staged_game)
kickwell_link_modules(staged_game desktop)

add_executable(window_bench EXCLUDE_FROM_ALL ../benchmark.cpp screen.cpp window.cpp)
kickwell_configure(window_bench)
kickwell_link_modules(window_bench app)
target_include_directories(window_bench PRIVATE .. ${KICKWELL_X11_HEADERS})
target_link_libraries(window_bench PRIVATE ${KICKWELL_X11_LIBRARY})
# Xlib's macros take everyday names.
set_source_files_properties(screen.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
add_dependencies(window_bench bare_window staged_game kickwell_cli)
