// Connections and requests to one server, over HTTP or HTTPS, as Asio coroutines.
#pragma once

#include <string>

#include <boost/asio/awaitable.hpp>
#include <boost/beast/core/tcp_stream.hpp>
#include <boost/beast/http/message.hpp>
#include <boost/beast/http/string_body.hpp>

#include "net/stream.hpp"

namespace coil::http_client {

struct UntrustedCertificate : std::runtime_error {
  using std::runtime_error::runtime_error;
};

class HttpClient {
 public:
  using Stream = net::Stream<boost::beast::tcp_stream>;
  using Request = boost::beast::http::request<boost::beast::http::string_body>;

  // Throws if it is no such URL, or its host is unknown.
  HttpClient(boost::asio::io_context& context, const std::string& url);

  // Everything on the stream must then end within ten seconds.
  boost::asio::awaitable<void> connect(Stream& stream) const;
  // `path` is relative to the URL.
  Request request(boost::beast::http::verb verb, const std::string& path) const;
  static void ask_for_web_socket(Request& request);

 private:
  boost::asio::ip::tcp::resolver::results_type endpoints_;
  std::string host_;
  std::string authority_;
  std::string prefix_;
  net::TlsContext tls_;  // null for plain HTTP
};

}  // namespace coil::http_client
