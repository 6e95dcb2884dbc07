coil_module(server/json USES coil_server_store)
