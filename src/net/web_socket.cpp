#include "net/web_socket.hpp"

#include <algorithm>
#include <cerrno>
#include <cstdlib>

#include <netinet/in.h>
#include <netinet/tcp.h>
#include <sys/socket.h>

namespace coil::net {
namespace {

constexpr std::uint16_t kNormalClosure = 1000;

bool worth_retrying() {
  return errno == EAGAIN || errno == EINTR;
}

}  // namespace

WebSocket::WebSocket(Descriptor socket, SocketContext& context)
    : socket_(std::move(socket)),
      context_(context),
      reader_(context.role, context.max_message_bytes) {
  const int on = 1;
  setsockopt(descriptor(), IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
}

void WebSocket::read() {
  const std::span<std::uint8_t> buffer = context_.incoming;
  const ssize_t size = recv(descriptor(), buffer.data(), buffer.size(), MSG_DONTWAIT);
  unread_ = buffer.first(std::max<ssize_t>(size, 0));
  if (size == 0 || (size < 0 && !worth_retrying())) state_ = State::kEnded;
}

std::optional<engine::Bytes> WebSocket::next_message() {
  while (state_ == State::kOpen) {
    const std::optional<Message> message = reader_.next(unread_);
    if (!message) {
      if (reader_.violated()) state_ = State::kViolated;
      flush();
      break;
    }
    if (message->opcode == Opcode::kBinary) return message->payload;
    if (message->opcode == Opcode::kClose) {
      const engine::Bytes code = message->payload;
      if (code.size() >= 2) peer_close_code_ = code[0] << 8 | code[1];
      close(kNormalClosure, {});
    }
    if (message->opcode == Opcode::kPing) queue_frame(Opcode::kPong, message->payload);
  }
  return std::nullopt;
}

void WebSocket::send(engine::Bytes message) {
  if (state_ != State::kOpen) return;
  if (!backlog_.empty()) {
    queue_frame(Opcode::kBinary, message);
    return;
  }
  std::vector<std::uint8_t>& frame = context_.outgoing;
  frame.clear();
  append_frame(frame, Opcode::kBinary, message, next_mask());
  const engine::Bytes refused = engine::Bytes(frame).subspan(write(frame));
  backlog_.assign(refused.begin(), refused.end());
}

void WebSocket::flush() {
  if (backlog_.empty() || state_ == State::kEnded) return;
  backlog_.erase(backlog_.begin(), backlog_.begin() + static_cast<std::ptrdiff_t>(write(backlog_)));
  if (!backlog_.empty()) return;
  backlog_.shrink_to_fit();
  // Closing with unread input would reset the link, and the peer could lose the close frame.
  if (state_ == State::kClosing) shutdown(descriptor(), SHUT_WR);
}

void WebSocket::close(std::uint16_t code, std::string_view text) {
  if (state_ == State::kClosing || state_ == State::kEnded) return;
  state_ = State::kClosing;
  std::vector<std::uint8_t> payload(2 + std::min(text.size(), kMaxControlBytes - 2));
  payload[0] = code >> 8;
  payload[1] = code & 0xff;
  std::copy_n(text.begin(), payload.size() - 2, payload.begin() + 2);
  queue_frame(Opcode::kClose, payload);
  flush();
}

std::optional<Mask> WebSocket::next_mask() const {
  if (context_.role == Role::kServer) return std::nullopt;
  Mask mask;
  arc4random_buf(mask.data(), mask.size());
  return mask;
}

void WebSocket::queue_frame(Opcode opcode, engine::Bytes payload) {
  if (backlog_.size() + payload.size() > context_.max_backlog_bytes) {
    state_ = State::kEnded;
    return;
  }
  append_frame(backlog_, opcode, payload, next_mask());
}

std::size_t WebSocket::write(engine::Bytes bytes) {
  const ssize_t size =
      ::send(descriptor(), bytes.data(), bytes.size(), MSG_DONTWAIT | MSG_NOSIGNAL);
  if (size < 0 && !worth_retrying()) state_ = State::kEnded;
  return std::max<ssize_t>(size, 0);
}

}  // namespace coil::net
