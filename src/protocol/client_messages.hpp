// What a client may say. Outside debugging, it can only steer a snake and never place one.
#pragma once

#include <cstdint>
#include <string>

#include "arena/state_codec.hpp"
#include "engine/packet.hpp"
#include "protocol/version.hpp"

namespace coil::protocol {

inline constexpr std::size_t kMaxClientPacketBytes = 128;
inline constexpr std::uint32_t kMaxTokenBytes = 64;

// The first message of a link. Its layout never changes, so that any two builds can tell whether
// they are compatible.
struct Hello {
  std::uint32_t compatibility = compatibility_id();
};

template <class Stream>
bool serialize(Stream& stream, Hello& hello) {
  return stream.bits(hello.compatibility, 32);
}

// Takes a seat, or takes it back.
struct Sit {
  std::string token;
};

template <class Stream>
bool serialize(Stream& stream, Sit& sit) {
  return stream.text(sit.token, kMaxTokenBytes);
}

// Steering from `tick` on.
struct Input {
  std::uint32_t tick = 0;
  arena::Steer steer;
};

template <class Stream>
bool serialize(Stream& stream, Input& input) {
  return stream.bits(input.tick, 32) && serialize(stream, input.steer);
}

struct Heartbeat {
  std::uint32_t applied_tick = 0;
  std::uint16_t stamp_ms = 0;  // comes back in an Echo
  bool judging = false;        // it is watching for its own crashes
};

template <class Stream>
bool serialize(Stream& stream, Heartbeat& heartbeat) {
  return stream.bits(heartbeat.applied_tick, 32) && stream.bits(heartbeat.stamp_ms, 16) &&
         stream.flag(heartbeat.judging);
}

// Asks for a new snake, after a death.
struct Play {};

template <class Stream>
bool serialize(Stream& /*stream*/, Play& /*play*/) {
  return true;
}

// Asks for a fresh view: after a wrong checksum, or on reading a Pause.
struct Refresh {
  bool desync = false;
};

template <class Stream>
bool serialize(Stream& stream, Refresh& refresh) {
  return stream.flag(refresh.desync);
}

// Without a snake: watch the leader, or if already watching, the next in rank.
struct Watch {};

template <class Stream>
bool serialize(Stream& /*stream*/, Watch& /*watch*/) {
  return true;
}

// Gives up the seat at once. A snake that is left dies.
struct Leave {};

template <class Stream>
bool serialize(Stream& /*stream*/, Leave& /*leave*/) {
  return true;
}

// Tells the lobby of a private room. It holds until the next round starts.
struct Ready {
  bool ready = false;
};

template <class Stream>
bool serialize(Stream& stream, Ready& ready) {
  return stream.flag(ready.ready);
}

// Only a server with the debug setting obeys it.
struct Teleport {
  engine::Point to;
};

template <class Stream>
bool serialize(Stream& stream, Teleport& teleport) {
  return serialize(stream, teleport.to);
}

// The sender's own snake has run into this one. Ignored unless the room lets the sender judge that.
struct Crash {
  std::uint32_t key = 0;
};

template <class Stream>
bool serialize(Stream& stream, Crash& crash) {
  return stream.varint(crash.key);
}

// Moves a ghost's camera. From anyone else, it ends the link.
struct Fly {
  engine::Point centre;
  std::int32_t view = 0;  // to each side
};

template <class Stream>
bool serialize(Stream& stream, Fly& fly) {
  return serialize(stream, fly.centre) && stream.varint(fly.view, arena::kWidestView, 16);
}

using ClientPacket = engine::PacketFormat<4, Hello, Sit, Input, Heartbeat, Play, Refresh, Watch,
                                          Leave, Ready, Teleport, Crash, Fly>;

}  // namespace coil::protocol
