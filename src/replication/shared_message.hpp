// A message that all viewers get whenever it changes, and that is encoded only then.
#pragma once

#include "engine/bit_stream.hpp"
#include "protocol/server_messages.hpp"

namespace coil::replication {

template <class Message>
class SharedMessage {
 public:
  SharedMessage() { protocol::ServerPacket::write(encoded_, sent_); }

  // At the start of each tick.
  void begin_tick() { changed_ = false; }

  // After `draft` has been filled in.
  void publish() {
    if (draft == sent_) return;
    sent_ = draft;
    encoded_.clear();
    protocol::ServerPacket::write(encoded_, sent_);
    changed_ = true;
  }

  // A viewer who is `fresh` has just been sent the world anew.
  void write(bool fresh, engine::BitWriter& out) const {
    if (fresh || changed_) out.splice(encoded_, encoded_.since(0));
  }

  const Message& sent() const { return sent_; }

  // It keeps its memory from one use to the next.
  Message draft;

 private:
  Message sent_;
  engine::BitWriter encoded_;
  bool changed_ = false;
};

}  // namespace coil::replication
