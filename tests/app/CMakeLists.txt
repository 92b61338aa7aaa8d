kickwell_suite(app app)
