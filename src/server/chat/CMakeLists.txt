coil_module(server/chat USES coil_server_http coil_server_rooms)
