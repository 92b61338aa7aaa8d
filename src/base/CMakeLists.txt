kickwell_module(base)
target_link_libraries(kickwell_base PUBLIC fmt::fmt)
