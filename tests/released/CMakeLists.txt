kickwell_suite(released app)
find_package(SDL2 REQUIRED)
target_link_libraries(test_released PRIVATE SDL2::SDL2)
