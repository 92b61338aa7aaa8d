kickwell_suite(replay replay)

if(UNIX)
    add_test(NAME "replay: verify gives the right status"
             COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/replay_verify.sh $<TARGET_FILE:kickwell_cli>
             WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
    set_tests_properties("replay: verify gives the right status" PROPERTIES
        LABELS "replay;e2e")
endif()
