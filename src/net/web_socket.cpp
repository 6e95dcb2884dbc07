#include "net/web_socket.hpp"

#include <algorithm>
#include <cstdlib>

#include <netinet/in.h>
#include <netinet/tcp.h>
#include <sys/socket.h>

namespace coil::net {
namespace {

// A larger buffer is freed once it is empty.
constexpr std::size_t kUsualBacklogBytes = 1024;

}  // namespace

WebSocket::WebSocket(Socket socket, SocketContext& context)
    : socket_(std::move(socket)),
      context_(context),
      reader_(context.role, context.max_message_bytes, context.message_type) {
  const int on = 1;
  setsockopt(descriptor(), IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
}

void WebSocket::read() {
  Transfer transfer = begin_read(context_.incoming);
  perform(Direction::kReceive, transfer);
  end_read(transfer);
}

void WebSocket::end_read(const Transfer& transfer) {
  unread_ = transfer.bytes.first(transfer.moved);
  if (transfer.ended) state_ = State::kEnded;
  if (!socket_.tls) return;
  tls_ended_ = !socket_.tls->decrypt(unread_, context_.decrypted, backlog_);
  unread_ = context_.decrypted;
  if (tls_ended_ && state_ != State::kOpen) state_ = State::kEnded;
}

std::optional<engine::Bytes> WebSocket::next_message() {
  while (state_ == State::kOpen) {
    const std::optional<Message> message = reader_.next(unread_);
    if (!message) {
      if (reader_.violated()) state_ = State::kViolated;
      if (tls_ended_) state_ = State::kEnded;
      flush();
      break;
    }
    if (message->opcode == context_.message_type) return message->payload;
    if (message->opcode == Opcode::kClose) {
      const engine::Bytes code = message->payload;
      if (code.size() >= 2) peer_close_code_ = code[0] << 8 | code[1];
      close(kNormalClosure, {});
    }
    if (message->opcode == Opcode::kPing) queue_frame(Opcode::kPong, message->payload);
  }
  return std::nullopt;
}

void WebSocket::queue(engine::Bytes message) {
  if (state_ == State::kOpen) queue_frame(context_.message_type, message);
}

void WebSocket::flush() {
  std::optional<Transfer> transfer = begin_flush();
  if (!transfer) return;
  perform(Direction::kSend, *transfer);
  end_flush(*transfer);
}

std::optional<Transfer> WebSocket::begin_flush() {
  if (backlog_.empty() || state_ == State::kEnded) return std::nullopt;
  return Transfer{descriptor(), backlog_};
}

void WebSocket::end_flush(const Transfer& transfer) {
  if (transfer.ended) state_ = State::kEnded;
  backlog_.erase(backlog_.begin(), backlog_.begin() + static_cast<std::ptrdiff_t>(transfer.moved));
  if (!backlog_.empty()) return;
  if (backlog_.capacity() > kUsualBacklogBytes) backlog_.shrink_to_fit();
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
  if (socket_.tls) socket_.tls->close(backlog_);
  flush();
}

std::optional<Mask> WebSocket::next_mask() const {
  if (context_.role == Role::kServer) return std::nullopt;
  Mask mask;
  arc4random_buf(mask.data(), mask.size());
  return mask;
}

void WebSocket::queue_frame(Opcode opcode, engine::Bytes payload) {
  if (!backlog_.empty() && backlog_.size() + payload.size() > context_.max_backlog_bytes) {
    state_ = State::kEnded;
    return;
  }
  if (!socket_.tls) return append_frame(backlog_, opcode, payload, next_mask());
  // Not the context's, because a tick's workers queue on many sockets at once.
  thread_local std::vector<std::uint8_t> frame;
  frame.clear();
  append_frame(frame, opcode, payload, next_mask());
  if (!socket_.tls->encrypt(frame, backlog_)) state_ = State::kEnded;
}

}  // namespace coil::net
