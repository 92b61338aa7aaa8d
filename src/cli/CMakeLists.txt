find_package(CLI11 REQUIRED)

# What both programs have, compiled once.
set(common_sources ${CMAKE_CURRENT_SOURCE_DIR}/bot.cpp ${CMAKE_CURRENT_SOURCE_DIR}/command.cpp)
add_library(kickwell_command OBJECT ${common_sources})
kickwell_configure(kickwell_command)
kickwell_link_modules(kickwell_command bot)
target_link_libraries(kickwell_command PRIVATE CLI11::CLI11)
target_compile_definitions(kickwell_command PRIVATE KICKWELL_VERSION="${PROJECT_VERSION}")

add_executable(kickwell_bot_cli standalone/kickwell_bot.cpp)
set_target_properties(kickwell_bot_cli PROPERTIES OUTPUT_NAME kickwell-bot)
kickwell_configure(kickwell_bot_cli)
kickwell_link_modules(kickwell_bot_cli command)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
list(REMOVE_ITEM sources ${common_sources})
add_executable(kickwell_cli ${sources})
set_target_properties(kickwell_cli PROPERTIES OUTPUT_NAME kickwell)
kickwell_configure(kickwell_cli)
kickwell_link_modules(kickwell_cli command app store fumen scenario bot replay)
add_dependencies(kickwell_cli kickwell_bot_cli)
