kickwell_module(store replay)
