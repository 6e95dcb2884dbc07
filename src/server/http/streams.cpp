#include "server/http/streams.hpp"

#include <fmt/core.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <sys/socket.h>

namespace coil::server {
namespace {

// Each batch costs a system call for each subscriber, however many events it holds.
constexpr auto kBatchInterval = std::chrono::milliseconds(250);
// Well within the minute after which proxies close a silent stream.
constexpr auto kPingInterval = std::chrono::seconds(20);
// A reader that is further behind is dropped. Its page opens a new stream.
constexpr std::size_t kMaxUnsentBytes = 256 * 1024;
// A subscriber sends only pings and a close frame.
constexpr std::size_t kMaxReceivedBytes = 256;

// A plain stream is polled only for its end.
bool stays_after_input(std::optional<net::WebSocket>& web_socket) {
  if (!web_socket) return false;
  web_socket->read();
  return !web_socket->next_message() && web_socket->state() == net::WebSocket::State::kOpen;
}

}  // namespace

Streams::Streams()
    : socket_context_{net::Role::kServer, kMaxReceivedBytes, kMaxReceivedBytes, kMaxUnsentBytes},
      thread_("coil-streams", kBatchInterval, [this] { deliver(); }) {}

std::string Streams::event(std::string_view json) {
  return fmt::format("data: {}\n\n", json);
}

Response Streams::opening(std::function<void(Connection)> take) {
  return {.headers = {{"Content-Type", "text/event-stream"},
                      {"Cache-Control", "no-store, no-transform"},
                      {"X-Accel-Buffering", "no"}},
          .take_stream = std::move(take)};
}

void Streams::add(Connection connection, Subscriber subscriber) {
  // Without this, the kernel would hold megabytes for a reader that has stalled.
  const int buffer_bytes = 64 * 1024;
  setsockopt(connection.socket.number(), SOL_SOCKET, SO_SNDBUF, &buffer_bytes, sizeof buffer_bytes);
  // Without this, the kernel would retry a dead connection for a quarter of an hour.
  const int timeout_ms = 30'000;
  setsockopt(connection.socket.number(), IPPROTO_TCP, TCP_USER_TIMEOUT, &timeout_ms,
             sizeof timeout_ms);
  std::string first = "retry: 2000\n\n" + std::exchange(subscriber.initial_events, {});
  const std::lock_guard lock(mutex_);
  arrivals_.push_back({std::move(connection), std::move(subscriber), std::move(first)});
  Stream& stream = arrivals_.back();
  for (const Subscription& subscription : stream.subscriber.subscriptions) {
    stream.missed[subscription.topic] = batches_[subscription.topic].size();
  }
  if (stream.subscriber.over_web_socket) {
    stream.web_socket.emplace(std::move(stream.connection.socket), socket_context_);
  }
}

void Streams::publish(const std::string& topic, std::string_view event) {
  const std::lock_guard lock(mutex_);
  batches_[topic] += event;
}

void Streams::deliver() {
  Batches batches;
  {
    const std::lock_guard lock(mutex_);
    batches.swap(batches_);
    streams_.splice(streams_.end(), arrivals_);
  }
  const bool ping = Clock::now() >= next_ping_;
  if (ping) next_ping_ = Clock::now() + kPingInterval;

  polls_.clear();
  for (const Stream& stream : streams_) {
    polls_.push_back(stream.web_socket
                         ? pollfd{.fd = stream.web_socket->descriptor(), .events = POLLIN}
                         : pollfd{.fd = stream.connection.socket.number(), .events = POLLRDHUP});
  }
  poll(polls_.data(), polls_.size(), 0);
  auto stream = streams_.begin();
  for (const pollfd& state : polls_) {
    // The first ping is a batch behind the initial events, which may be long enough to pass a proxy
    // that buffers. A client that misses it knows that short events do not pass.
    ++stream->batches;
    if (stream->batches == 2 || (ping && stream->batches > 2)) {
      stream->unsent += event(R"({"type":"ping"})");
    }
    const bool open = (state.revents == 0 || stays_after_input(stream->web_socket)) &&
                      deliver_to(*stream, batches);
    stream = open ? std::next(stream) : streams_.erase(stream);
  }
}

bool Streams::deliver_to(Stream& stream, const Batches& batches) {
  const Subscriber& subscriber = stream.subscriber;
  if (subscriber.keep_open && !subscriber.keep_open()) return false;
  for (const auto& [topic, allowed] : subscriber.subscriptions) {
    const auto batch = batches.find(topic);
    if (batch == batches.end() || (allowed && !allowed())) continue;
    const auto missed = stream.missed.extract(topic);
    stream.unsent.append(batch->second, missed ? missed.mapped() : 0);
  }
  stream.missed.clear();
  const std::string text = std::exchange(stream.unsent, {});
  const engine::Bytes events(reinterpret_cast<const std::uint8_t*>(text.data()), text.size());
  return stream.web_socket ? send_as_message(stream, events) : send_as_body(stream, events);
}

bool Streams::send_as_message(Stream& stream, engine::Bytes events) {
  stream.web_socket->flush();
  if (!events.empty()) stream.web_socket->send(events);
  return stream.web_socket->state() == net::WebSocket::State::kOpen;
}

bool Streams::send_as_body(Stream& stream, engine::Bytes events) {
  const net::Socket& socket = stream.connection.socket;
  std::vector<std::uint8_t>& backlog = stream.backlog;
  if (events.empty() && backlog.empty()) return true;
  if (!socket.tls) {
    backlog.insert(backlog.end(), events.begin(), events.end());
  } else if (!socket.tls->encrypt(events, backlog)) {
    return false;
  }
  net::Transfer transfer{socket.number(), backlog};
  perform(net::Direction::kSend, transfer);
  backlog.erase(backlog.begin(), backlog.begin() + static_cast<std::ptrdiff_t>(transfer.moved));
  // The initial events alone may exceed the limit.
  if (backlog.empty()) backlog.shrink_to_fit();
  return !transfer.ended && backlog.size() <= kMaxUnsentBytes;
}

}  // namespace coil::server
