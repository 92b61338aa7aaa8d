kickwell_suite(files files)
