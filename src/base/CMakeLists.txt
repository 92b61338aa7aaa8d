kickwell_module(base)
