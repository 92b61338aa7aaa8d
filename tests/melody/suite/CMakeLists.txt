kickwell_suite(melody melody app)
