kickwell_module(bot search replay match rules json)
