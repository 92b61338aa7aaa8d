kickwell_suite(rules rules match random_options)

# The system's own Python comes first, since that is the one that its packages serve.
find_program(KICKWELL_SYSTEM_PYTHON python3 HINTS /usr/bin REQUIRED)
foreach(script schema commands)
    add_test(NAME "rules: ${script}"
             COMMAND ${KICKWELL_SYSTEM_PYTHON} tests/rules/${script}_test.py $<TARGET_FILE:kickwell_cli>
             WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
    set_tests_properties("rules: ${script}" PROPERTIES LABELS "rules;e2e")
endforeach()
