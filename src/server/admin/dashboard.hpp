// Publishes the server's figures, and maps of rooms, once a second while an admin is watching.
#pragma once

#include "server/http/streams.hpp"

namespace coil::server {

struct Services;

class Dashboard {
 public:
  explicit Dashboard(Services& services);

  // From any thread. Adds a node's figures to an audience, and the map of `room` if there is one.
  // With no node named, it is the first.
  void subscribe(Audience& audience, const std::string& node, const std::string& room);
  // From any thread. The map of one of this node's rooms, or with no room the node's own figures.
  std::string report(const std::string& room) const;

 private:
  struct Watch {
    std::string node;
    std::string room;
  };

  void publish();
  void publish_figures(const std::string& asked_for);
  std::string figures_json() const;

  Services& services_;
  const Clock::time_point started_ = Clock::now();
  std::mutex mutex_;
  std::vector<std::weak_ptr<const Watch>> watches_;  // one for each stream
  Periodic thread_;
};

}  // namespace coil::server
