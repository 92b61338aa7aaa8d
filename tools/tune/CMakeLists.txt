add_executable(kickwell_tune course.cpp tune.cpp)
set_target_properties(kickwell_tune PROPERTIES OUTPUT_NAME kickwell-tune)
kickwell_configure(kickwell_tune)
kickwell_link_modules(kickwell_tune bot)
