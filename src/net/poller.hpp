// Finds which of many sockets can be read, in one system call that never waits.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include <sys/epoll.h>

#include "net/descriptor.hpp"

namespace coil::net {

class Poller {
 public:
  // Throws where try_open() gives nothing: when no descriptor is left.
  Poller();
  static std::optional<Poller> try_open();

  // False when the kernel has no room for another. A socket is watched until it is closed.
  bool watch(int descriptor, void* owner);
  // Each event's data.ptr is a socket's owner. `watched` is how many sockets there are.
  std::span<const epoll_event> sweep(std::size_t watched);

 private:
  explicit Poller(Descriptor epoll) : epoll_(std::move(epoll)) {}

  Descriptor epoll_;
  std::vector<epoll_event> events_;
};

}  // namespace coil::net
