// The whole server. It serves from its own threads for as long as it exists.
#pragma once

#include "server/config/settings.hpp"
#include "server/http/front.hpp"
#include "server/routes.hpp"

namespace coil::server {

class Server {
 public:
  // Throws StartError if it cannot listen.
  Server(Settings settings, std::span<const WebFile> web_files);
  // Tells the players, and waits a moment for them to hear it.
  ~Server();

  int port() const { return front_.port(); }

 private:
  const Settings settings_;
  Quota connections_;
  Quota players_;
  Rooms rooms_;
  Routes routes_;
  Front front_;
};

}  // namespace coil::server
