// A host's end of one link. Messages collect in a frame, which is sent once a tick.
#pragma once

#include <cstddef>

#include "engine/bit_stream.hpp"
#include "engine/transport.hpp"

namespace coil::engine {

class Connection {
 public:
  explicit Connection(Transport& transport) : transport_(&transport) {}

  BitWriter& frame() { return frame_; }

  // Sends the frame, unless it is empty. Returns its size in bytes.
  std::size_t flush() {
    const std::size_t size = frame_.bytes().size();
    if (size == 0) return 0;
    transport_->send(frame_.bytes());
    // Otherwise each connection would keep a buffer as large as its largest frame ever.
    if (size > kUsualFrameBytes) frame_ = {};
    frame_.clear();
    return size;
  }

  void prefetch() const { __builtin_prefetch(frame_.bytes().data()); }
  void close(CloseReason reason) { transport_->close(reason); }

 private:
  static constexpr std::size_t kUsualFrameBytes = 1024;

  Transport* transport_;
  BitWriter frame_;
};

// Passes the messages that wait in `channel` to `host.receive(id, message)`, until the host drops
// the connection. After 64 the rest wait, so that one player cannot hold up a tick.
template <class Host, class Id>
void deliver_waiting(Channel& channel, Host& host, Id id) {
  constexpr int kMaxMessagesInTick = 64;
  for (int i = 0; i < kMaxMessagesInTick && host.connected(id); ++i) {
    const std::optional<Bytes> message = channel.receive();
    if (!message) return;
    host.receive(id, *message);
  }
}

}  // namespace coil::engine
