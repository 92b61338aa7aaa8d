kickwell_module(scenario search match rules json)
