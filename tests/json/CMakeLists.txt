kickwell_suite(json json)
