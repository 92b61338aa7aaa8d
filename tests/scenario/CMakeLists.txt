kickwell_suite(scenario scenario)
