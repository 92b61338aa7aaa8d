# Gives a target the project's language level, warnings and include paths.
function(kickwell_configure target)
    target_compile_features(${target} PUBLIC cxx_std_20)
    set_target_properties(${target} PROPERTIES CXX_EXTENSIONS OFF)
    target_include_directories(${target} PRIVATE
        ${PROJECT_SOURCE_DIR}/include ${PROJECT_SOURCE_DIR}/src)
    if(MSVC)
        target_compile_options(${target} PRIVATE /W4 /utf-8)
    else()
        target_compile_options(${target} PRIVATE
            -Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers
            $<$<BOOL:${KICKWELL_WARNINGS_AS_ERRORS}>:-Werror>)
    endif()
endfunction()

# Links the named modules, in whatever order their folders are added.
function(kickwell_link_modules target)
    foreach(module IN LISTS ARGN)
        target_link_libraries(${target} PUBLIC $<TARGET_NAME_IF_EXISTS:kickwell_${module}>)
    endforeach()
endfunction()

# Makes the current folder the library kickwell_NAME, built on the modules that follow.
function(kickwell_module name)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
    add_library(kickwell_${name} STATIC ${sources})
    kickwell_configure(kickwell_${name})
    kickwell_link_modules(kickwell_${name} ${ARGN})
endfunction()
