// One HTTP connection, from its first request to its end, or until it becomes a socket or a stream.
#pragma once

#include <boost/asio/basic_stream_socket.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>

#include "server/base/clock.hpp"
#include "server/http/tls_options.hpp"

namespace coil::server {

using Executor = boost::asio::io_context::executor_type;
using TcpSocket = boost::asio::basic_stream_socket<boost::asio::ip::tcp, Executor>;

struct SessionOptions {
  Handler handler;
  Clock::duration request_timeout;
  int port = 0;
  const TlsOptions* tls = nullptr;
};

// The session keeps itself alive. `options` must outlive the socket's context.
void start_session(TcpSocket socket, const net::Address& peer, Quota::Ticket ticket,
                   const SessionOptions& options);

}  // namespace coil::server
