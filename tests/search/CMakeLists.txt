kickwell_suite(search random_options search scenario fumen replay)
target_sources(test_search PRIVATE ../engine/allocation_count.cpp)

find_program(KICKWELL_SYSTEM_PYTHON python3 HINTS /usr/bin REQUIRED)
add_test(NAME "search: commands"
         COMMAND ${KICKWELL_SYSTEM_PYTHON} ${CMAKE_CURRENT_SOURCE_DIR}/commands_test.py
                 $<TARGET_FILE:kickwell_cli>)
set_tests_properties("search: commands" PROPERTIES LABELS "search;e2e")
