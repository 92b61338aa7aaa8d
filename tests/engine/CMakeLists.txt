kickwell_suite(engine random_options scenario replay)
