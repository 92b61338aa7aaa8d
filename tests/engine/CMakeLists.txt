kickwell_suite(engine formats)
