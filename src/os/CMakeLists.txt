kickwell_module(os base)
target_link_libraries(kickwell_os PRIVATE ${CMAKE_DL_LIBS})

# The window builds fonts.cpp, so that the library and the command line need no fontconfig.
get_target_property(sources kickwell_os SOURCES)
list(FILTER sources EXCLUDE REGEX "/fonts[.]cpp$")
set_target_properties(kickwell_os PROPERTIES SOURCES "${sources}")
