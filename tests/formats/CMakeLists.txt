kickwell_suite(formats formats)

if(UNIX)
    add_test(NAME "formats: replay verify gives the right status"
             COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/replay_verify.sh $<TARGET_FILE:kickwell_cli>
             WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
    set_tests_properties("formats: replay verify gives the right status" PROPERTIES
        LABELS "formats;e2e")

    add_test(NAME "formats: our bot plays a round against itself over the protocol"
             COMMAND kickwell_cli bot-match --json --nodes 100 --rounds 1 --pieces 20
                     --against $<TARGET_FILE:kickwell_cli> bot --against=--nodes=100)
    set_tests_properties("formats: our bot plays a round against itself over the protocol" PROPERTIES
        LABELS formats PASS_REGULAR_EXPRESSION "\"draws\":1,\"pieces\":20,"
        ENVIRONMENT XDG_DATA_HOME=${CMAKE_CURRENT_BINARY_DIR}/no-player-files)
endif()
