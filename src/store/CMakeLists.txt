kickwell_module(store formats)
