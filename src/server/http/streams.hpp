// Server-Sent Events: one thread that holds every open stream, and writes to each in batches. A
// client whose proxy buffers responses asks for a WebSocket instead, and gets the same text in it.
#pragma once

#include <list>
#include <map>
#include <mutex>

#include <poll.h>

#include "net/web_socket.hpp"
#include "server/base/periodic.hpp"
#include "server/http/message.hpp"

namespace coil::server {

struct Subscription {
  std::string topic;
  // If set, asked on the streams' thread before each batch.
  std::function<bool()> allowed;
};

struct Subscriber {
  std::vector<Subscription> subscriptions;
  std::string initial_events;  // events for this stream alone, which come first
  // If set, asked on the streams' thread before each batch. The stream is closed if it returns
  // false.
  std::function<bool()> keep_open;
  bool over_web_socket = false;
};

// Any thread may call it.
class Streams {
 public:
  Streams();

  // One event, as it is sent. `json` is on one line.
  static std::string event(std::string_view json);
  // The response that opens a stream, after which `take` gets its connection.
  static Response opening(std::function<void(Connection)> take);

  // It gets all that is published from now on.
  void add(Connection connection, Subscriber subscriber);
  void publish(const std::string& topic, std::string_view event);

 private:
  struct Stream {
    Connection connection;
    Subscriber subscriber;
    std::string unsent;
    std::map<std::string, std::size_t> missed;  // of its first batches, by topic
    std::optional<net::WebSocket> web_socket;   // has the connection's socket, if there is one
    std::int64_t batches = 0;
    std::vector<std::uint8_t> backlog;  // without a WebSocket: as it goes on the wire
  };
  using Batches = std::map<std::string, std::string>;  // by topic

  void deliver();
  static bool deliver_to(Stream& stream, const Batches& batches);
  // Each is false if the stream must close.
  static bool send_as_body(Stream& stream, engine::Bytes events);
  static bool send_as_message(Stream& stream, engine::Bytes events);

  net::SocketContext socket_context_;
  std::mutex mutex_;
  Batches batches_;
  std::list<Stream> arrivals_;

  std::list<Stream> streams_;
  std::vector<pollfd> polls_;
  Clock::time_point next_ping_;
  Periodic thread_;
};

}  // namespace coil::server
