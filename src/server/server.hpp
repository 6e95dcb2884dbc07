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
  void answer(const Request& request, const Respond& respond);
  Response answer_scraper(const Request& request) const;

  const Settings settings_;
  Metrics metrics_;
  Quota connections_;
  Quota players_;
  Rooms rooms_;
  Routes routes_;
  Front front_;
  Quota scrapers_;
  std::optional<Front> metrics_front_;
};

}  // namespace coil::server
