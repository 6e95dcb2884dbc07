// A connected socket, with or without TLS.
#pragma once

#include "net/descriptor.hpp"
#include "net/tls.hpp"

namespace coil::net {

struct Socket {
  int number() const { return descriptor.number(); }

  Descriptor descriptor;
  std::unique_ptr<Tls> tls;  // null for plain TCP
};

}  // namespace coil::net
