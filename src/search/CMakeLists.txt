kickwell_module(search engine)
