kickwell_suite(bot bot scenario)

if(UNIX)
    add_test(NAME "bot: our bot plays a round against itself over the protocol"
             COMMAND kickwell_cli bot-match --json --nodes 100 --rounds 1 --pieces 20
                     --against $<TARGET_FILE:kickwell_bot_cli>)
    set_tests_properties("bot: our bot plays a round against itself over the protocol" PROPERTIES
        LABELS bot PASS_REGULAR_EXPRESSION "\"draws\":1,\"pieces\":20,"
        ENVIRONMENT XDG_DATA_HOME=${CMAKE_CURRENT_BINARY_DIR}/no-player-files)
endif()
