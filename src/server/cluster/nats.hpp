// Messages and requests over NATS, on a connection that reconnects whenever it fails.
#pragma once

#include <atomic>
#include <functional>
#include <list>
#include <memory>
#include <mutex>
#include <optional>
#include <string>

#include "server/base/clock.hpp"
#include "server/base/log.hpp"
#include "server/base/periodic.hpp"
#include "server/cluster/nats_connect.hpp"

namespace coil::server {

// Any thread may call it. Only the constructor, subscribe() and stop() wait for the network. A
// message that is sent while it is disconnected is dropped, and never sent late.
class Nats {
 public:
  // Runs on the subscription's own thread. `reply_to` is empty unless the message is a request.
  using OnMessage = std::function<void(std::string_view message, const std::string& reply_to)>;
  // Runs once, on any thread. `answer` is empty if nobody subscribes or the request times out.
  using OnAnswer = std::function<void(std::optional<std::string_view> answer)>;

  // `urls` is a comma-separated list. Throws StartError.
  Nats(const std::string& urls, std::string name);
  ~Nats();

  // A connection does not receive its own messages.
  void subscribe(const std::string& subject, OnMessage on_message);
  void publish(std::string subject, std::string message);
  void request(std::string subject, std::string message, Clock::duration timeout,
               OnAnswer on_answer);
  // Sends the queued messages. No callback runs after this.
  void stop();

  // Null while disconnected.
  NatsConnection connection() const;
  std::size_t max_message_bytes() const { return max_message_bytes_; }

 private:
  struct Listener;
  struct Subscription;
  struct Outbox;
  struct Outgoing {
    std::string subject;
    std::string message;
    std::uint64_t request = 0;
  };

  void listen(const std::string& subject, std::function<void(void* message)> deliver);
  void reconnect_if_lost();
  // The caller of these must hold connection_mutex_.
  void connect(const NatsServer& server);
  void start_delivery(const NatsConnection& connection, Listener& listener);
  void disconnect();

  void post(Outgoing outgoing);
  void send(const Outgoing& outgoing);
  void complete(std::uint64_t request, std::optional<std::string_view> answer);

  const std::string name_;
  const std::string inbox_;
  const std::vector<NatsServer> configured_;
  std::atomic<std::size_t> max_message_bytes_ = 0;
  RareWarning dropped_;

  std::mutex connection_mutex_;
  NatsServer server_;  // of the latest connection
  std::vector<NatsServer> announced_;
  std::size_t attempts_ = 0;
  std::list<Listener> listeners_;
  std::list<Subscription> subscriptions_;

  mutable std::mutex mutex_;
  NatsConnection connection_;
  std::unique_ptr<Outbox> outbox_;
  bool stopped_ = false;
  std::optional<Periodic> reconnector_;
};

}  // namespace coil::server
