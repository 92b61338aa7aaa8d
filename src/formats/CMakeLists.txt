kickwell_module(formats search rules json engine)
