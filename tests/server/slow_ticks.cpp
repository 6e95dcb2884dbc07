#include "tests/server/slow_ticks.hpp"

#include <array>
#include <atomic>
#include <string_view>
#include <thread>

#include <sys/epoll.h>

namespace coil::server {
namespace {

std::atomic<std::chrono::milliseconds::rep> tick_delay_ms = 0;

bool is_room_thread() {
  std::array<char, 16> name{};
  pthread_getname_np(pthread_self(), name.data(), name.size());
  return std::string_view(name.data()) == "coil-room";
}

}  // namespace

SlowTicks::SlowTicks(std::chrono::milliseconds delay) {
  tick_delay_ms = delay.count();
}

SlowTicks::~SlowTicks() {
  tick_delay_ms = 0;
}

// A room polls its sockets once in each tick. The linker's --wrap sends that call here.
extern "C" int __real_epoll_wait(int poller, epoll_event* events, int most, int timeout_ms);
extern "C" int __wrap_epoll_wait(int poller, epoll_event* events, int most, int timeout_ms) {
  for (int waited_ms = 0; waited_ms < tick_delay_ms && is_room_thread(); ++waited_ms) {
    std::this_thread::sleep_for(std::chrono::milliseconds(1));
  }
  return __real_epoll_wait(poller, events, most, timeout_ms);
}

}  // namespace coil::server
