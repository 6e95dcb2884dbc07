coil_module(server/admin USES coil_server_node coil_server_tls)
