// WebSocket frames (RFC 6455), for either end of a link with one type of message. No I/O.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "engine/transport.hpp"

namespace coil::net {

// A client masks every frame that it sends, and a server none.
enum class Role : std::uint8_t { kServer, kClient };

enum class Opcode : std::uint8_t {
  kContinuation = 0,
  kText = 1,
  kBinary = 2,
  kClose = 8,
  kPing = 9,
  kPong = 10,
};

using Mask = std::array<std::uint8_t, 4>;

inline constexpr std::size_t kMaxControlBytes = 125;

void append_frame(std::vector<std::uint8_t>& out, Opcode opcode, engine::Bytes payload,
                  std::optional<Mask> mask);

struct Message {
  Opcode opcode;
  engine::Bytes payload;  // valid until the reader's next call
};

// Turns a byte stream, cut anywhere, into whole messages. A frame that arrives in one piece is
// unmasked where it lies; only a frame that is cut, or a fragmented message, is copied.
class FrameReader {
 public:
  // `type` is kBinary or kText. Whoever reads a text must check that it is UTF-8.
  FrameReader(Role role, std::size_t max_message_bytes, Opcode type = Opcode::kBinary)
      : role_(role), type_(type), max_message_bytes_(max_message_bytes) {}

  // Takes bytes off the front of `input`. Gives nothing once it is used up, or on a violation.
  std::optional<Message> next(std::span<std::uint8_t>& input);

  // Whether the peer broke the protocol, or began a message of the wrong type or size. It is final.
  bool violated() const { return violated_; }

 private:
  struct Header;

  static Header read_header(engine::Bytes bytes);
  bool allows(const Header& header) const;
  std::span<std::uint8_t> take_frame(std::span<std::uint8_t>& input, Header& header);

  Role role_;
  Opcode type_;
  bool violated_ = false;
  bool in_fragments_ = false;
  bool cut_frame_taken_ = false;
  std::size_t max_message_bytes_;
  std::vector<std::uint8_t> cut_frame_;
  std::vector<std::uint8_t> fragments_;
};

}  // namespace coil::net
