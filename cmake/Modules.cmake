# In a unity build, each folder is one unit, so a new file changes no other folder's company.
function(kickwell_unite_by_folder target)
    set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
    get_target_property(sources ${target} SOURCES)
    foreach(source IN LISTS sources)
        cmake_path(ABSOLUTE_PATH source NORMALIZE)
        cmake_path(GET source PARENT_PATH folder)
        cmake_path(RELATIVE_PATH folder BASE_DIRECTORY ${PROJECT_SOURCE_DIR})
        string(MAKE_C_IDENTIFIER ${folder} group)
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
    endforeach()
endfunction()

# Gives a target the project's language level, warnings and include paths.
function(kickwell_configure target)
    target_compile_features(${target} PUBLIC cxx_std_20)
    set_target_properties(${target} PROPERTIES CXX_EXTENSIONS OFF)
    # Deferred, because a target may gain sources later in its folder.
    cmake_language(EVAL CODE "cmake_language(DEFER CALL kickwell_unite_by_folder ${target})")
    target_include_directories(${target} PRIVATE
        ${PROJECT_SOURCE_DIR}/include ${PROJECT_SOURCE_DIR}/src)
    kickwell_configure_for_system(${target})
    if(MSVC)
        target_compile_options(${target} PRIVATE /W4 /utf-8)
    else()
        target_compile_options(${target} PRIVATE
            -Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers
            # clang blames callers of std::stable_sort for what libstdc++ 12 does inside it.
            $<$<CXX_COMPILER_ID:Clang>:-Wno-deprecated-declarations>
            # g++ takes a source that a unity build includes for a header.
            $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>
            $<$<BOOL:${KICKWELL_WARNINGS_AS_ERRORS}>:-Werror>)
    endif()
    # g++ 12 sees overlapping copies in plain std::string concatenation (its bug 105329).
    if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
        target_compile_options(${target} PRIVATE -Wno-restrict)
    endif()
endfunction()

function(kickwell_link_modules target)
    foreach(module IN LISTS ARGN)
        target_link_libraries(${target} PUBLIC kickwell_${module})
    endforeach()
endfunction()

# SFML 3 renamed its components and targets; the sources serve 2.5, 2.6 and 3.x.
macro(kickwell_link_sfml target)
    find_package(SFML 3 QUIET COMPONENTS Graphics Audio)
    if(SFML_FOUND)
        target_link_libraries(${target} PRIVATE SFML::Graphics SFML::Audio)
    else()
        find_package(SFML 2.5 REQUIRED COMPONENTS graphics audio)
        target_link_libraries(${target} PRIVATE sfml-graphics sfml-audio)
    endif()
endmacro()

# Makes the current folder the library kickwell_NAME, built on the modules that follow.
function(kickwell_module name)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
    add_library(kickwell_${name} STATIC ${sources})
    kickwell_configure(kickwell_${name})
    kickwell_link_modules(kickwell_${name} ${ARGN})
    # The Checked build type compiles quickly, optimising only where the tests spend their time.
    if(name MATCHES "^(engine|search)$" AND NOT MSVC)
        target_compile_options(kickwell_${name} PRIVATE $<$<CONFIG:Checked>:-O1>)
    endif()
endfunction()

# Gathers the named modules into kickwell::kickwell: one archive, which shows only include/.
# kickwell-config.cmake finds what it links.
function(kickwell_library)
    add_library(kickwell_library STATIC)
    add_library(kickwell::kickwell ALIAS kickwell_library)
    foreach(module IN LISTS ARGN)
        target_sources(kickwell_library PRIVATE $<TARGET_OBJECTS:kickwell_${module}>)
        add_dependencies(kickwell_library kickwell_${module})
        # It may go into a shared object, such as a Python module.
        set_target_properties(kickwell_${module} PROPERTIES POSITION_INDEPENDENT_CODE ON)
        if(NOT MSVC)
            target_compile_options(kickwell_${module} PRIVATE -fno-semantic-interposition)
        endif()
    endforeach()
    set_target_properties(kickwell_library PROPERTIES
        OUTPUT_NAME kickwell EXPORT_NAME kickwell LINKER_LANGUAGE CXX)
    target_compile_features(kickwell_library PUBLIC cxx_std_20)
    target_include_directories(kickwell_library INTERFACE
        $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
    target_link_libraries(kickwell_library PRIVATE
        fmt::fmt Iconv::Iconv Utf8proc::Utf8proc ${KICKWELL_SYSTEM_LIBRARIES})
endfunction()
