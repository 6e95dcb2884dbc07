// The whole server. It serves from its own threads for as long as it exists.
#pragma once

#include <memory>

#include "server/config/config.hpp"
#include "server/http/web_files.hpp"

namespace coil::server {

struct Route;

class Server {
 public:
  // Throws StartError if it cannot listen, or cannot use the data folder.
  Server(const HostConfig& host, std::span<const WebFile> web_files);
  // Tells the players, and waits a moment for them to hear it.
  ~Server();

  // For a node of a cluster that is about to stop: moves its rooms to the others, and goes on
  // answering requests for a moment. It does nothing on a server that is alone.
  void drain();

  // Does at once what the destructor would. Throws StartError if results of games were lost, since
  // neither the database nor a file would take them.
  void stop();

  int port() const;
  const std::vector<Route>& routes() const;
  // Empty for a server that is alone.
  std::string node() const;
  std::string database_name() const;
  Config config() const;
  // What makes the first admin. Empty if there is one.
  std::string setup_token() const;

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace coil::server
