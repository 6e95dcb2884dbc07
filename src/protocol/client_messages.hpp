// What a client may say. None of it can place a snake: it can only steer one.
#pragma once

#include <cstdint>
#include <string>

#include "protocol/packet.hpp"
#include "protocol/state_codec.hpp"

namespace coil::protocol {

inline constexpr std::size_t kMaxClientPacketBytes = 128;
inline constexpr std::uint32_t kMaxTokenBytes = 64;

// Derived from the sources of the simulation and the protocol.
std::uint32_t build_id();

// The first message of a link. Its tag and `build` never move, so that any two builds can tell
// that they differ.
struct Hello {
  std::uint32_t build = build_id();
};

template <class Stream>
bool serialize(Stream& stream, Hello& hello) {
  return stream.bits(hello.build, 32);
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
};

template <class Stream>
bool serialize(Stream& stream, Heartbeat& heartbeat) {
  return stream.bits(heartbeat.applied_tick, 32) && stream.bits(heartbeat.stamp_ms, 16);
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

using ClientPacket = PacketFormat<4, Hello, Sit, Input, Heartbeat, Play, Refresh>;

}  // namespace coil::protocol
