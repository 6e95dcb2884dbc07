coil_module(net USES coil_engine)
