coil_module(client USES coil_protocol)
