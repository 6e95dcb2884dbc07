// How many connections a listener takes.
#pragma once

#include "server/limits/quota.hpp"

namespace coil::server {

struct ConnectionQuotas {
  ConnectionQuotas(int total, int per_address) : regular(total, per_address) {}

  int held() { return regular.held() + reserve.held(); }

  Quota regular;
  // For a player whose new connection comes before their old one is known to be dead.
  Quota reserve{256, 32};
};

}  // namespace coil::server
