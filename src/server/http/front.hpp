// The front thread: it listens, admits connections, and runs every HTTP session.
#pragma once

#include <memory>

#include "server/config/settings.hpp"
#include "server/http/message.hpp"

namespace coil::server {

struct Door {
  net::Address host;
  int port;
  std::string_view setting_prefix;  // what comes before "host" and "port" when a user sets them
  std::function<void()> on_refusal = [] {};
};

class Front {
 public:
  // Throws StartError if it cannot listen. `handler` runs on the front thread.
  Front(Door door, const Settings& settings, Quota& connections, Handler handler);
  // Drops the connections that are still open.
  ~Front();

  int port() const;

 private:
  class Listener;
  std::unique_ptr<Listener> listener_;
};

}  // namespace coil::server
