coil_module(daily USES coil_replay)
