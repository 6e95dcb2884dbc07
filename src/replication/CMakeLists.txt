coil_module(replication USES coil_protocol)
