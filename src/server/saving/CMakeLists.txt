coil_module(server/saving USES coil_server_chat coil_server_json)
