// The front thread: it listens, admits connections, and runs every HTTP session.
#pragma once

#include <memory>

#include "server/config/settings.hpp"
#include "server/http/message.hpp"

namespace coil::server {

class Front {
 public:
  // Throws StartError if it cannot listen. `handler` runs on the front thread.
  Front(const Settings& settings, Quota& connections, Handler handler);
  // Drops the connections that are still open.
  ~Front();

  int port() const;

 private:
  class Listener;
  std::unique_ptr<Listener> listener_;
};

}  // namespace coil::server
