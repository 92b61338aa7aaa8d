kickwell_suite(app app)
find_package(SDL2 REQUIRED)
target_link_libraries(test_app PRIVATE SDL2::SDL2)
