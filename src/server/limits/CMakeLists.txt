coil_module(server/limits USES coil_server_base coil_net)
