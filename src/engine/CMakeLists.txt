coil_module(engine)
