kickwell_module(replay match rules json)
