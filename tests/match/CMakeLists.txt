kickwell_suite(match replay scenario)
target_sources(test_match PRIVATE ../engine/rig.cpp)
