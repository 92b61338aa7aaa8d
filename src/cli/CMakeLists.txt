find_package(CLI11 REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(kickwell_cli ${sources})
set_target_properties(kickwell_cli PROPERTIES OUTPUT_NAME kickwell)
kickwell_configure(kickwell_cli)
kickwell_link_modules(kickwell_cli app store fumen scenario bot replay)
target_link_libraries(kickwell_cli PRIVATE CLI11::CLI11)
set_source_files_properties(command.cpp PROPERTIES
    COMPILE_DEFINITIONS KICKWELL_VERSION="${PROJECT_VERSION}")
