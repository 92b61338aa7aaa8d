kickwell_module(match rules engine)
