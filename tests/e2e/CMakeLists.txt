# These drive the real program through X11. What needs no real window is tested in tests/app.
if(NOT KICKWELL_BUILD_WINDOW)
    add_test(NAME "e2e: no window" COMMAND kickwell_cli play)
    set_tests_properties("e2e: no window" PROPERTIES
        LABELS e2e PASS_REGULAR_EXPRESSION "error: this build has no window")
    return()
endif()
if(NOT CMAKE_SYSTEM_NAME STREQUAL "Linux")
    return()
endif()

# Runs NAME.sh with the program and whatever follows.
function(kickwell_e2e name)
    add_test(NAME "e2e: ${name}"
             COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/${name}.sh $<TARGET_FILE:kickwell_cli> ${ARGN})
    set_tests_properties("e2e: ${name}" PROPERTIES LABELS e2e TIMEOUT 900)
endfunction()

foreach(name IN ITEMS start keys layouts window continue)
    kickwell_e2e(${name})
endforeach()

# OpenAL can be told to record, or to have no device; SFML 3 no longer uses it.
get_target_property(sfml_version kickwell_desktop SFML_VERSION)
if(sfml_version VERSION_LESS 3)
    kickwell_e2e(sound $<TARGET_FILE:melody_check>)
endif()

find_package(PkgConfig REQUIRED)
pkg_check_modules(umockdev REQUIRED IMPORTED_TARGET umockdev-1.0 gobject-2.0)
add_executable(simulated_pad simulated_pad.cpp)
kickwell_configure(simulated_pad)
target_link_libraries(simulated_pad PRIVATE PkgConfig::umockdev Threads::Threads)
kickwell_e2e(pad $<TARGET_FILE:simulated_pad>)
