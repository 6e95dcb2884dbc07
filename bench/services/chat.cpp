// The global channel at its full rate, with the longest messages, to 500 listeners.
#include <deque>
#include <thread>

#include "bench/services/rig.hpp"

namespace coil::bench {

void measure_chat() {
  constexpr int kListeners = 500;
  constexpr int kPerSecond = 10;
  constexpr int kMessages = 30 * kPerSecond;
  // One sender stands in for the many that it takes to fill a channel.
  const MeasuredServer server(
      "--set chat.per_sender_minute=6000 --set chat.per_address_minute=6000");
  peer::Browser sender(server.port);
  sender.sign_up("Sender");
  std::deque<peer::Events> listeners;
  for (int i = 0; i < kListeners; ++i) {
    listeners.emplace_back(peer::Browser(server.port));
  }
  for (peer::Events& listener : listeners) {
    listener.texts_until("live");
  }
  std::string text;
  for (int i = 0; i < 200; ++i) {
    text += "🐍";
  }

  const double cpu_before = server.cpu_seconds();
  const Clock::time_point start = Clock::now();
  const std::jthread talking([&] {
    for (int i = 0; i < kMessages; ++i) {
      std::this_thread::sleep_until(start + i * std::chrono::milliseconds(1000 / kPerSecond));
      if (sender.post("/api/chat", {{"text", text}}).status != 200) std::abort();
    }
  });
  int delivered = 0;
  for (int i = 0; i < kMessages; ++i) {
    for (peer::Events& listener : listeners) {
      delivered += listener.next().body.find(text) != std::string::npos ? 1 : 0;
    }
  }
  const double seconds = ms_since(start) / 1000;
  report("messages a second to each listener", delivered / seconds / kListeners);
  report("share of them delivered, %", 100.0 * delivered / kMessages / kListeners);
  report("server CPU, % of a core", 100 * (server.cpu_seconds() - cpu_before) / seconds);
}

}  // namespace coil::bench
