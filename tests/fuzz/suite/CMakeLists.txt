kickwell_suite(fuzz app)
target_sources(test_fuzz PRIVATE ${target_sources})
# The targets include most of the game's headers, which are then read once.
set_target_properties(test_fuzz PROPERTIES UNITY_BUILD ON)
