// The HTTP thread: it listens, admits connections, and runs every HTTP session.
#pragma once

#include <memory>
#include <optional>

#include "server/config/settings.hpp"
#include "server/http/tls_options.hpp"
#include "server/limits/connection_quotas.hpp"

namespace coil::server {

struct ListenOptions {
  net::Address host;
  int port;
  std::string_view setting_prefix;  // what comes before "host" and "port" when a user sets them
  std::function<void()> on_refusal = [] {};
  // Whether a request is served although the limits on connections are reached.
  std::function<bool(const Request&)> has_priority = [](const Request&) { return false; };
  std::optional<TlsOptions> tls;
};

class HttpServer {
 public:
  // Throws StartError if it cannot listen. `handler` runs on the HTTP thread.
  HttpServer(ListenOptions listen_options, const Settings& settings, ConnectionQuotas& quotas,
             Handler handler);
  // Drops the connections that are still open.
  ~HttpServer();

  int port() const;

 private:
  class Listener;
  std::unique_ptr<Listener> listener_;
};

}  // namespace coil::server
