kickwell_module(app store fumen scenario bot replay)

kickwell_link_sfml(kickwell_app)
message(STATUS "Using SFML ${SFML_VERSION}")
set_target_properties(kickwell_app PROPERTIES SFML_VERSION ${SFML_VERSION})
find_package(Freetype REQUIRED)
find_package(ZLIB REQUIRED)
target_link_libraries(kickwell_app PRIVATE Freetype::Freetype ZLIB::ZLIB Threads::Threads)
