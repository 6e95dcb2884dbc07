// Notices a proxy on this machine that does not write X-Forwarded-For.
#pragma once

#include <atomic>

#include "server/config/settings.hpp"
#include "server/http/message.hpp"

namespace coil::server {

// With trusted_proxies empty, a proxy on this machine is believed. But nginx without
// proxy_set_header, or a TCP tunnel, passes on whatever X-Forwarded-For a client wrote. One request
// cannot show that. An ordinary visitor's request can, because it arrives without the header, which
// nobody can cause through a proxy that writes it. Any thread may call this.
class LocalProxyCheck {
 public:
  explicit LocalProxyCheck(const Settings& settings) : settings_(settings) {}

  // Learns from the request, and says whether its X-Forwarded-For must be ignored.
  bool must_ignore_header(const Request& request);

 private:
  const Settings& settings_;
  std::atomic<bool> passes_header_through_ = false;
};

}  // namespace coil::server
