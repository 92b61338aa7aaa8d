kickwell_suite(store store)
