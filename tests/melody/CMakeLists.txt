add_library(kickwell_melody STATIC listener.cpp wave_file.cpp)
kickwell_configure(kickwell_melody)
target_include_directories(kickwell_melody PUBLIC ${PROJECT_SOURCE_DIR}/tests)

add_executable(melody_check melody_check.cpp)
kickwell_configure(melody_check)
kickwell_link_modules(melody_check melody os)

add_subdirectory(suite)
