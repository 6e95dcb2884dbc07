#include "net/poller.hpp"

#include <algorithm>
#include <cerrno>
#include <system_error>

namespace coil::net {

Poller::Poller() : epoll_(epoll_create1(EPOLL_CLOEXEC)) {
  if (epoll_.number() < 0) {
    throw std::system_error(errno, std::generic_category(), "Cannot watch sockets");
  }
}

std::optional<Poller> Poller::try_open() {
  Descriptor epoll(epoll_create1(EPOLL_CLOEXEC));
  if (epoll.number() < 0) return std::nullopt;
  return Poller(std::move(epoll));
}

bool Poller::watch(int descriptor, void* owner) {
  epoll_event event{.events = EPOLLIN, .data = {.ptr = owner}};
  return epoll_ctl(epoll_.number(), EPOLL_CTL_ADD, descriptor, &event) == 0;
}

std::span<const epoll_event> Poller::sweep(std::size_t watched) {
  if (watched == 0) return {};
  events_.resize(watched);
  const int ready = epoll_wait(epoll_.number(), events_.data(), static_cast<int>(watched), 0);
  return std::span(events_).first(std::max(ready, 0));
}

}  // namespace coil::net
