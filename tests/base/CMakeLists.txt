kickwell_suite(base base)
