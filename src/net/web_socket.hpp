// One end of a WebSocket whose handshake is over. No call blocks, and none calls back.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "net/frame.hpp"
#include "net/socket.hpp"
#include "net/transfer.hpp"

namespace coil::net {

inline constexpr std::uint16_t kNormalClosure = 1000;

// What all the sockets of one thread share, so that an idle socket holds no buffer to read into.
struct SocketContext {
  Role role;
  std::size_t max_message_bytes;
  std::size_t max_read_bytes;
  std::size_t max_backlog_bytes;
  Opcode message_type = Opcode::kBinary;  // in both directions
  std::vector<std::uint8_t> incoming = std::vector<std::uint8_t>(max_read_bytes);
  std::vector<std::uint8_t> decrypted;
};

class WebSocket {
 public:
  enum class State : std::uint8_t {
    kOpen,
    kViolated,  // the peer broke the protocol; the owner chooses what to close with
    kClosing,   // waits for the peer to hang up; the owner keeps reading, for a limited time
    kEnded,     // the peer hung up, the link broke, or the backlog overflowed
  };

  WebSocket(Socket socket, SocketContext& context);

  // One recv. Take all of its messages before another socket of the same context reads.
  void read();
  // Also answers the peer's close, and its pings: all those of one read in one send.
  std::optional<engine::Bytes> next_message();

  // Adds a message to the backlog.
  void queue(engine::Bytes message);
  // Offers the kernel the backlog, in one send.
  void flush();
  void send(engine::Bytes message) {
    queue(message);
    flush();
  }
  void close(std::uint16_t code, std::string_view text);

  // For a caller that batches system calls: read() and flush() in two halves, with the transfer
  // performed in between. There is no transfer for an empty backlog.
  Transfer begin_read(std::span<std::uint8_t> buffer) const { return {descriptor(), buffer}; }
  void end_read(const Transfer& transfer);
  std::optional<Transfer> begin_flush();
  void end_flush(const Transfer& transfer);

  State state() const { return state_; }
  // 0 until the peer has sent a close frame with a code.
  std::uint16_t peer_close_code() const { return peer_close_code_; }
  int descriptor() const { return socket_.number(); }

 private:
  std::optional<Mask> next_mask() const;
  void queue_frame(Opcode opcode, engine::Bytes payload);

  Socket socket_;
  State state_ = State::kOpen;
  bool tls_ended_ = false;  // the messages that came before its end are still given out
  std::uint16_t peer_close_code_ = 0;
  SocketContext& context_;
  std::vector<std::uint8_t> backlog_;  // as it goes on the wire
  std::span<std::uint8_t> unread_;
  FrameReader reader_;
};

}  // namespace coil::net
