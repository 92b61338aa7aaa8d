cmake_minimum_required(VERSION 3.21)
project(kickwell VERSION 1.1.0 LANGUAGES CXX
        DESCRIPTION "A falling-block game in which every rule is data")

option(KICKWELL_BUILD_GAME "Build the game and its command line; off gives the library alone"
       ${PROJECT_IS_TOP_LEVEL})
include(CMakeDependentOption)
cmake_dependent_option(KICKWELL_BUILD_WINDOW "Give the game its window (needs SFML and SDL)" ON
                       "NOT CMAKE_DISABLE_FIND_PACKAGE_SFML" OFF)
option(KICKWELL_BUILD_TESTS "Build the test suites" ${PROJECT_IS_TOP_LEVEL})
cmake_dependent_option(KICKWELL_BUILD_SCREENS "Build and test the screens even without a window"
                       ${KICKWELL_BUILD_TESTS} "NOT KICKWELL_BUILD_WINDOW" ON)
option(KICKWELL_WARNINGS_AS_ERRORS "Treat compiler warnings as errors" OFF)

if(PROJECT_IS_TOP_LEVEL)
    if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
        set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
    endif()
    option(CMAKE_UNITY_BUILD "Compile each folder as one unit, which is far quicker from scratch" ON)
    set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
endif()

set(CMAKE_CXX_SCAN_FOR_MODULES OFF)

include(cmake/System.cmake)
include(cmake/Modules.cmake)
list(APPEND CMAKE_MODULE_PATH ${PROJECT_SOURCE_DIR}/cmake)
find_package(fmt 9 REQUIRED)
find_package(Iconv REQUIRED)
find_package(utf8cpp REQUIRED)
find_package(Utf8proc REQUIRED)
find_package(nlohmann_json 3.10 REQUIRED)
find_package(Threads REQUIRED)

set(library_modules base os files json engine rules)
set(modules ${library_modules})
if(KICKWELL_BUILD_GAME)
    list(APPEND modules match replay search bot scenario fumen store net cli)
    if(KICKWELL_BUILD_SCREENS)
        list(APPEND modules app)
    endif()
endif()
foreach(module IN LISTS modules)
    add_subdirectory(src/${module})
endforeach()

kickwell_library(${library_modules})

if(PROJECT_IS_TOP_LEVEL)
    include(cmake/Install.cmake)
endif()

if(KICKWELL_BUILD_GAME)
    add_subdirectory(tools/benchmarks)
endif()

if(KICKWELL_BUILD_GAME AND KICKWELL_BUILD_TESTS)
    enable_testing()
    add_subdirectory(tests)
    add_subdirectory(tools/tune)
    add_subdirectory(examples/embedding)
    kickwell_configure(embedding)
endif()
