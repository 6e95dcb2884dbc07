#include "http_client/http_client.hpp"

#include <boost/asio/redirect_error.hpp>
#include <boost/asio/use_awaitable.hpp>
#include <boost/url/parse.hpp>

#include "net/address.hpp"

namespace coil::http_client {

namespace asio = boost::asio;
namespace http = boost::beast::http;

HttpClient::HttpClient(asio::io_context& context, const std::string& url) {
  using boost::urls::scheme;
  const auto parsed = boost::urls::parse_uri(url);
  if (!parsed || parsed->host().empty() ||
      (parsed->scheme_id() != scheme::http && parsed->scheme_id() != scheme::https)) {
    throw std::runtime_error("--url takes an http or https address, such as http://127.0.0.1:8080");
  }
  if (parsed->scheme_id() == scheme::https) tls_ = net::make_client_context();
  host_ = parsed->host_address();
  authority_ = std::string(parsed->encoded_host_and_port());
  prefix_ = std::string(parsed->encoded_path());
  if (!prefix_.ends_with('/')) prefix_ += '/';

  boost::system::error_code error;
  const std::string port(parsed->has_port() ? parsed->port() : tls_ ? "443" : "80");
  endpoints_ = asio::ip::tcp::resolver(context).resolve(host_, port, error);
  if (error) throw std::runtime_error("Cannot find " + authority_ + ": " + error.message());
}

asio::awaitable<void> HttpClient::connect(Stream& stream) const {
  stream.next_layer().expires_after(std::chrono::seconds(10));
  co_await stream.next_layer().async_connect(endpoints_, asio::use_awaitable);
  if (!tls_) co_return;
  // Or the request would wait until the handshake's last packet is acknowledged.
  stream.next_layer().socket().set_option(asio::ip::tcp::no_delay(true));
  auto& tls = stream.start_tls(tls_);
  SSL_set1_host(tls.native_handle(), host_.c_str());
  if (!net::Address::parse(host_)) SSL_set_tlsext_host_name(tls.native_handle(), host_.c_str());
  boost::system::error_code error;
  co_await tls.async_handshake(asio::ssl::stream_base::client,
                               asio::redirect_error(asio::use_awaitable, error));
  if (const long verdict = SSL_get_verify_result(tls.native_handle()); verdict != X509_V_OK) {
    throw UntrustedCertificate(std::string("The certificate is not trusted: ") +
                               X509_verify_cert_error_string(verdict));
  }
  if (error) throw std::runtime_error("The TLS handshake failed: " + error.message());
}

HttpClient::Request HttpClient::request(http::verb verb, const std::string& path) const {
  Request request(verb, prefix_ + path, 11);
  request.set(http::field::host, authority_);
  return request;
}

void HttpClient::ask_for_web_socket(Request& request) {
  request.set(http::field::connection, "Upgrade");
  request.set(http::field::upgrade, "websocket");
  request.set(http::field::sec_websocket_version, "13");
  request.set(http::field::sec_websocket_key, "Y29pbCBsb2FkIHBsYXllcg==");
}

}  // namespace coil::http_client
