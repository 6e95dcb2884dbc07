// Messages and requests over NATS, on a connection that is made again whenever it fails.
#pragma once

#include <atomic>
#include <condition_variable>
#include <deque>
#include <functional>
#include <list>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <thread>

#include "server/base/clock.hpp"
#include "server/base/log.hpp"
#include "server/base/periodic.hpp"
#include "server/cluster/nats_connect.hpp"

namespace coil::server {

// Any thread may call it. Only the constructor, subscribe() and stop() wait for the network. What
// is sent while it is not connected is dropped, never sent late.
class Nats {
 public:
  // On a thread of the subscription's own. `reply_to` is empty unless an answer is awaited.
  using Heard = std::function<void(std::string_view message, const std::string& reply_to)>;
  // Called once, on any thread: with nothing if nobody listens, or no answer comes in time.
  using Answered = std::function<void(std::optional<std::string_view> answer)>;

  // Several URLs may stand between commas. Throws StartError.
  Nats(const std::string& urls, std::string name);
  ~Nats();

  // It never hears its own messages.
  void subscribe(const std::string& subject, Heard heard);
  void publish(std::string subject, std::string message);
  void request(std::string subject, std::string message, Clock::duration patience,
               Answered answered);
  // Sends what is waiting. No function that it was given is called after this.
  void stop();

  // Null while there is none.
  NatsConnection connection() const;
  std::size_t max_message_bytes() const { return max_message_bytes_; }

 private:
  struct Listener;
  struct Subscription;
  struct Letter {
    std::string subject;
    std::string message;
    std::uint64_t request = 0;
  };
  struct Awaited {
    Clock::time_point deadline;
    Answered answered;
  };

  void listen(const std::string& subject, std::function<void(void* message)> take);
  void reconnect_if_lost();
  // These need connecting_.
  void connect(const NatsServer& server);
  void start_delivery(const NatsConnection& connection, Listener& listener);
  void disconnect();

  void post(Letter letter);
  void send(const Letter& letter);
  void settle(std::uint64_t request, std::optional<std::string_view> answer);
  void run_outbox(const std::stop_token& stop);

  const std::string name_;
  const std::string inbox_;
  const std::vector<NatsServer> listed_;
  std::atomic<std::size_t> max_message_bytes_ = 0;
  RareWarning dropped_;

  std::mutex connecting_;
  NatsServer server_;  // of the latest connection
  std::vector<NatsServer> announced_;
  std::size_t attempts_ = 0;
  std::list<Listener> listeners_;
  std::list<Subscription> subscriptions_;

  mutable std::mutex mutex_;
  NatsConnection connection_;
  std::condition_variable_any wake_;
  std::deque<Letter> outbox_;
  std::map<std::uint64_t, Awaited> awaited_;
  std::uint64_t last_request_ = 0;
  bool stopped_ = false;
  std::jthread sender_;
  std::optional<Periodic> reconnector_;
};

}  // namespace coil::server
