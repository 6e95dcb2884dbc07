// A loopback port for a server that cannot be told to pick its own.
#pragma once

#include <gtest/gtest.h>
#include <netinet/in.h>
#include <sys/socket.h>

#include "net/descriptor.hpp"

namespace coil {

// Binds the socket to a free loopback port, and gives the port.
inline int bind_to_free_port(const net::Descriptor& socket) {
  sockaddr_in address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
  socklen_t size = sizeof address;
  EXPECT_EQ(bind(socket.number(), reinterpret_cast<sockaddr*>(&address), size), 0);
  getsockname(socket.number(), reinterpret_cast<sockaddr*>(&address), &size);
  return ntohs(address.sin_port);
}

inline int free_port() {
  return bind_to_free_port(net::Descriptor(socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0)));
}

}  // namespace coil
