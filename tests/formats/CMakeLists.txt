kickwell_suite(formats formats)
