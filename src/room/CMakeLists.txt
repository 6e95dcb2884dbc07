coil_module(room USES coil_replication)
