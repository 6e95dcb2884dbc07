coil_module(agent USES coil_client coil_replay)
