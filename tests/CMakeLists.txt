find_package(doctest REQUIRED)
include(${doctest_DIR}/doctest.cmake)

add_library(test_main STATIC support/main.cpp support/temporary_folder.cpp)
kickwell_configure(test_main)
target_link_libraries(test_main PUBLIC doctest::doctest kickwell_os)
target_include_directories(test_main PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})

# Makes the current folder the suite test_NAME, which tests the modules that follow.
# Suites run in the top folder of the checkout, so they name their files relative to it.
function(kickwell_suite name)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
    add_executable(test_${name} ${sources})
    kickwell_configure(test_${name})
    kickwell_link_modules(test_${name} ${ARGN})
    target_link_libraries(test_${name} PUBLIC test_main)
    doctest_discover_tests(test_${name} TEST_PREFIX "${name}: "
                           WORKING_DIRECTORY ${PROJECT_SOURCE_DIR} PROPERTIES LABELS ${name})
endfunction()

file(GLOB suites CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(suite IN LISTS suites)
    get_filename_component(folder ${suite} DIRECTORY)
    add_subdirectory(${folder})
endforeach()
