kickwell_module(rules engine json files os)
