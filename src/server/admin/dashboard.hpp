// Publishes the server's figures, and maps of rooms, once a second while an admin is watching.
#pragma once

#include "server/http/streams.hpp"

namespace coil::server {

struct Services;

class Dashboard {
 public:
  explicit Dashboard(Services& services);

  // From any thread. Adds the figures to an audience, and the map of `room` if there is one.
  void subscribe(Audience& audience, const std::string& room);

 private:
  void publish();
  std::string figures_json() const;

  Services& services_;
  const Clock::time_point started_ = Clock::now();
  std::mutex mutex_;
  std::vector<std::weak_ptr<const std::string>> watched_rooms_;  // one for each stream
  Periodic thread_;
};

}  // namespace coil::server
