kickwell_module(app os shipped engine json rules search formats store)

kickwell_link_sfml(kickwell_app)
message(STATUS "Using SFML ${SFML_VERSION}")
set_target_properties(kickwell_app PROPERTIES SFML_VERSION ${SFML_VERSION})
find_package(Freetype REQUIRED)
find_package(ZLIB REQUIRED)
target_link_libraries(kickwell_app PRIVATE Freetype::Freetype ZLIB::ZLIB Threads::Threads)
