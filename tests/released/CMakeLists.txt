kickwell_suite(released app)
