kickwell_suite(os os)
target_compile_definitions(test_os PRIVATE KICKWELL_PUPPET="$<TARGET_FILE:puppet>")
add_dependencies(test_os puppet)
