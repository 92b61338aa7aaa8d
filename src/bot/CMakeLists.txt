kickwell_module(bot search match rules json)
