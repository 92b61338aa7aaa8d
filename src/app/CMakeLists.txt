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
