coil_module(match USES coil_arena)
