coil_module(protocol USES coil_match)
