kickwell_suite(engine scenario replay)
