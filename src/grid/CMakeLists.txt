coil_module(grid USES coil_engine)
