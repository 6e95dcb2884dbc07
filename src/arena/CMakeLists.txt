coil_module(arena USES coil_engine)
