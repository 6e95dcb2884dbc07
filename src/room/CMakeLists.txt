coil_module(room USES coil_replay coil_replication)
