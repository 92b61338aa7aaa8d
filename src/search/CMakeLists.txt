kickwell_module(search engine)
target_link_libraries(kickwell_search PRIVATE Threads::Threads)
