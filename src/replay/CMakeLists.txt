coil_module(replay USES coil_match)
