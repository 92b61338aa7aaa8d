kickwell_suite(net net replay)

if(UNIX)
    find_program(KICKWELL_SYSTEM_PYTHON python3 HINTS /usr/bin REQUIRED)
    set(parts Loopback Nginx Lan)
    if(KICKWELL_BUILD_WINDOW AND CMAKE_SYSTEM_NAME STREQUAL "Linux")
        list(APPEND parts RealWindows)
    endif()
    foreach(part IN LISTS parts)
        add_test(NAME "net: commands, ${part}"
                 COMMAND ${KICKWELL_SYSTEM_PYTHON} ${CMAKE_CURRENT_SOURCE_DIR}/commands_test.py
                         $<TARGET_FILE:kickwell_cli> $<TARGET_FILE:test_net> ${part})
        set_tests_properties("net: commands, ${part}" PROPERTIES LABELS "net;e2e" SKIP_RETURN_CODE 77)
    endforeach()
endif()
