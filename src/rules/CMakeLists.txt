kickwell_module(rules engine json shipped os)
