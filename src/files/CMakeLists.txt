kickwell_module(files os)

file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}
     ${PROJECT_SOURCE_DIR}/data/* ${PROJECT_SOURCE_DIR}/assets/*)
list(FILTER files EXCLUDE REGEX "/[.#]|~$")
list(TRANSFORM files PREPEND ${PROJECT_SOURCE_DIR}/ OUTPUT_VARIABLE paths)

# The list is a file so that removing an entry also embeds afresh.
set(listing ${CMAKE_CURRENT_BINARY_DIR}/embedded.txt)
set(generated ${CMAKE_CURRENT_BINARY_DIR}/embedded.cpp)
file(CONFIGURE OUTPUT ${listing} CONTENT "@files@" @ONLY)
add_custom_command(OUTPUT ${generated}
    COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} -DLISTING=${listing}
            -DOUTPUT=${generated} -P ${PROJECT_SOURCE_DIR}/cmake/Embed.cmake
    DEPENDS ${paths} ${listing} ${PROJECT_SOURCE_DIR}/cmake/Embed.cmake
    COMMENT "Embedding data and assets" VERBATIM)
target_sources(kickwell_files PRIVATE ${generated})
set_source_files_properties(${generated} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
