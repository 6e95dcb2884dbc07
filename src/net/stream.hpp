// An Asio stream that is plain TCP until it starts TLS, so that HTTP is written once for both.
#pragma once

#include <optional>

#include <boost/asio/ssl/stream.hpp>

#include "net/socket.hpp"

namespace coil::net {

template <class Tcp>
class Stream {
 public:
  using executor_type = typename Tcp::executor_type;  // NOLINT(*-identifier-naming): Asio's name

  explicit Stream(Tcp tcp) : tcp_(std::move(tcp)) {}
  Stream(const Stream&) = delete;

  // The caller then makes the handshake on the result.
  boost::asio::ssl::stream<Tcp&>& start_tls(const TlsContext& context) {
    SSL* session = SSL_new(context.get());
    if (session == nullptr) throw std::bad_alloc();
    return tls_.emplace(tcp_, session);
  }
  // Null for plain TCP.
  boost::asio::ssl::stream<Tcp&>* tls() { return tls_ ? &*tls_ : nullptr; }
  Tcp& next_layer() { return tcp_; }
  executor_type get_executor() { return tcp_.get_executor(); }

  template <class Buffers, class Handler>
  void async_read_some(const Buffers& buffers, Handler&& handler) {
    tls_ ? tls_->async_read_some(buffers, std::forward<Handler>(handler))
         : tcp_.async_read_some(buffers, std::forward<Handler>(handler));
  }

  template <class Buffers, class Handler>
  void async_write_some(const Buffers& buffers, Handler&& handler) {
    tls_ ? tls_->async_write_some(buffers, std::forward<Handler>(handler))
         : tcp_.async_write_some(buffers, std::forward<Handler>(handler));
  }

  // Continues the connection outside Asio, on the descriptor that the next layer has released. Call
  // it only when it is this end's turn to wait, because input that Asio has buffered is lost.
  Socket hand_over(Descriptor descriptor) {
    Socket socket{std::move(descriptor)};
    if (tls_) socket.tls = std::make_unique<Tls>(tls_->native_handle());
    tls_.reset();
    return socket;
  }

 private:
  Tcp tcp_;
  std::optional<boost::asio::ssl::stream<Tcp&>> tls_;
};

}  // namespace coil::net
