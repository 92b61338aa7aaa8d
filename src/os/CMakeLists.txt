kickwell_module(os base)

# Each system has a folder, and this is the one place that chooses.
if(WIN32)
    set(other_systems "posix|linux|macos")
    target_compile_definitions(kickwell_os PRIVATE NOMINMAX WIN32_LEAN_AND_MEAN)
elseif(APPLE)
    set(other_systems "windows|linux")
else()
    set(other_systems "windows|macos")
endif()
target_link_libraries(kickwell_os PRIVATE ${KICKWELL_SYSTEM_LIBRARIES})

# The window builds fonts.cpp, so that the library and the command line need no fontconfig.
get_target_property(sources kickwell_os SOURCES)
list(FILTER sources EXCLUDE REGEX "/os/(fonts|(${other_systems})/[^/]*)[.]cpp$")
set_target_properties(kickwell_os PROPERTIES SOURCES "${sources}")
