kickwell_module(base)
target_link_libraries(kickwell_base PUBLIC fmt::fmt PRIVATE Iconv::Iconv Utf8proc::Utf8proc)
# utfcpp 4 renamed its target.
target_link_libraries(kickwell_base PUBLIC $<IF:$<TARGET_EXISTS:utf8cpp::utf8cpp>,utf8cpp::utf8cpp,utf8cpp>)
