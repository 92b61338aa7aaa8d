kickwell_suite(os os)
