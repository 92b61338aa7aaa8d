kickwell_suite(fumen fumen)
