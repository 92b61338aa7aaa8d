option(KICKWELL_BUILD_FUZZER "Build kickwell_fuzz (needs clang's libFuzzer)" OFF)

file(GLOB target_sources CONFIGURE_DEPENDS targets/*.cpp)
if(TARGET kickwell_app)
    add_subdirectory(suite)
endif()

# Defined in every build, so that clang-tidy is given its files.
add_library(fuzz_driver OBJECT EXCLUDE_FROM_ALL driver/entry_points.cpp driver/json_mutator.cpp)
kickwell_configure(fuzz_driver)
target_include_directories(fuzz_driver PRIVATE ..)

if(KICKWELL_BUILD_FUZZER)
    add_executable(kickwell_fuzz ${target_sources} ../support/temporary_folder.cpp)
    target_link_libraries(kickwell_fuzz PRIVATE fuzz_driver)
    kickwell_configure(kickwell_fuzz)
    kickwell_link_modules(kickwell_fuzz app)
    target_include_directories(kickwell_fuzz PRIVATE ..)
    target_link_options(kickwell_fuzz PRIVATE -fsanitize=fuzzer)
    # Only the game's own branches should guide the search.
    foreach(target kickwell_fuzz fuzz_driver)
        target_compile_options(${target} PRIVATE -fno-sanitize=fuzzer-no-link,undefined -O0)
    endforeach()
    # Instrumenting the move generator's unrolled copies takes clang minutes.
    set_source_files_properties(${PROJECT_SOURCE_DIR}/src/search/movegen/search.cpp
        TARGET_DIRECTORY kickwell_search
        PROPERTIES COMPILE_OPTIONS -O0 SKIP_UNITY_BUILD_INCLUSION ON)
endif()

if(UNIX)
    find_program(KICKWELL_SYSTEM_PYTHON python3 HINTS /usr/bin REQUIRED)
    add_test(NAME "fuzz: commands"
             COMMAND ${KICKWELL_SYSTEM_PYTHON} tests/fuzz/commands_test.py $<TARGET_FILE:kickwell_cli>
             WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
    set_tests_properties("fuzz: commands" PROPERTIES LABELS "fuzz;e2e")
endif()
