kickwell_module(search engine base)
target_link_libraries(kickwell_search PRIVATE Threads::Threads)
