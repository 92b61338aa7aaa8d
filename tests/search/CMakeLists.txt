kickwell_suite(search search rules formats)
