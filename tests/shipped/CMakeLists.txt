kickwell_suite(shipped shipped os)
