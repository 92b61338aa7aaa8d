kickwell_module(engine)
