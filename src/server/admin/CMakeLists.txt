coil_module(server/admin USES coil_server_node)
