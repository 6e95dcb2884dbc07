coil_module(server/node USES coil_server_cluster)
