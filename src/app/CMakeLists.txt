kickwell_module(app os shipped engine json rules search formats store)

# SFML 3 renamed its components and targets; the sources serve 2.5, 2.6 and 3.x.
find_package(SFML 3 QUIET COMPONENTS Graphics Audio)
if(SFML_FOUND)
    set(sfml_targets SFML::Graphics SFML::Audio)
else()
    find_package(SFML 2.5 REQUIRED COMPONENTS graphics audio)
    set(sfml_targets sfml-graphics sfml-audio)
endif()
message(STATUS "Using SFML ${SFML_VERSION}")
set_target_properties(kickwell_app PROPERTIES SFML_VERSION ${SFML_VERSION})
find_package(Freetype REQUIRED)

target_link_libraries(kickwell_app PRIVATE ${sfml_targets} Freetype::Freetype Threads::Threads)
