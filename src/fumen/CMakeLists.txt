kickwell_module(fumen scenario json engine)
