// A connection to NATS, which mends itself. No call but the first waits for the network.
#pragma once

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

#include "server/clock.hpp"
#include "server/log.hpp"

struct __natsConnection;  // NOLINT(readability-identifier-naming): the library's name

namespace coil::server {

// Any thread may call it. What is sent while it is not connected is dropped, never sent late.
class Nats {
 public:
  // On a thread of the subscription's own. `reply_to` is empty unless an answer is awaited.
  using Heard = std::function<void(std::string_view message, const std::string& reply_to)>;
  // Called once, on any thread: with nothing if nobody listens, or no answer comes in time.
  using Answered = std::function<void(std::optional<std::string_view> answer)>;

  // Several URLs may stand between commas. Throws StartError.
  Nats(const std::string& urls, const std::string& name);
  ~Nats();

  // Only from the thread that made this. It never hears its own messages.
  void subscribe(const std::string& subject, Heard heard);
  void publish(std::string subject, std::string message);
  void request(std::string subject, std::string message, Clock::duration patience,
               Answered answered);
  // Sends what is waiting. No function that it was given is called after this.
  void stop();

  bool connected() const;
  // It changes each time that the connection is made again.
  std::uint64_t reconnections() const;
  std::size_t max_message_bytes() const;
  __natsConnection* connection() const { return connection_.get(); }

 private:
  struct Listener;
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
  void post(Letter letter);
  void send(const Letter& letter);
  void settle(std::uint64_t request, std::optional<std::string_view> answer);
  void run_outbox(const std::stop_token& stop);

  std::shared_ptr<__natsConnection> connection_;
  std::string inbox_;
  std::list<Listener> listeners_;
  RareWarning dropped_;

  std::mutex mutex_;
  std::condition_variable_any wake_;
  std::deque<Letter> outbox_;
  std::map<std::uint64_t, Awaited> awaited_;
  std::uint64_t last_request_ = 0;
  bool stopped_ = false;
  std::jthread sender_;
};

}  // namespace coil::server
