// A fixture whose server has an admin, who is logged in.
#pragma once

#include "tests/peer/player.hpp"
#include "tests/server/running_server.hpp"

namespace coil::server {

class AdministeredServer : public RunningServer {
 protected:
  void start_with_admin(const std::map<std::string, std::string>& settings = {}) {
    start(settings);
    root.port = port;
    root_id = root.post("/api/setup", {{"token", server->setup_token()},
                                       {"name", "Root"},
                                       {"password", peer::kPassword}})
                  .json("id");
  }

  peer::Reply admin(const std::string& method, const std::string& path,
                    const boost::json::object& body = {}) {
    return root.ask(method, "/api/admin/" + path, body);
  }
  peer::Reply set(const boost::json::object& edits) { return admin("PATCH", "settings", edits); }

  peer::Browser root{0};
  std::string root_id;
};

}  // namespace coil::server
