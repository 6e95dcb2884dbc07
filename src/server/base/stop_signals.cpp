#include "server/base/stop_signals.hpp"

#include <cstdlib>

#include <fmt/core.h>

#include "server/base/log.hpp"

namespace coil::server {

StopSignals::StopSignals(Clock::duration timeout) {
  sigemptyset(&signals_);
  sigaddset(&signals_, SIGINT);
  sigaddset(&signals_, SIGTERM);
  // nohup ignores SIGHUP, but sigwait would still receive it.
  struct sigaction sighup_action{};
  sigaction(SIGHUP, nullptr, &sighup_action);
  if (sighup_action.sa_handler != SIG_IGN) sigaddset(&signals_, SIGHUP);
  pthread_sigmask(SIG_BLOCK, &signals_, nullptr);
  thread_ = std::jthread(&StopSignals::watch, this, timeout);
}

StopSignals::~StopSignals() {
  stopped_.set_value();
  // Ends a sigwait that has had no signal, as after a failed start.
  pthread_kill(thread_.native_handle(), SIGINT);
}

void StopSignals::watch(Clock::duration timeout) {
  pthread_setname_np(pthread_self(), "coil-signals");
  int signal = 0;
  sigwait(&signals_, &signal);
  received_.set_value(signal);
  if (has_stopped_.wait_for(timeout) == std::future_status::ready) return;
  print_error(fmt::format(
      "coil: The server did not stop within {} seconds, so it exits now. Results that were not yet "
      "saved are lost. Is a disk hanging?\n",
      timeout / std::chrono::seconds(1)));
  flush_output();
  std::_Exit(1);
}

}  // namespace coil::server
