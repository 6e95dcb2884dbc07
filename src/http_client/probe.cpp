#include "http_client/probe.hpp"

#include <boost/asio/co_spawn.hpp>
#include <boost/asio/read_until.hpp>
#include <boost/asio/use_awaitable.hpp>
#include <boost/beast/http.hpp>

#include "http_client/http_client.hpp"

namespace coil::http_client {
namespace {

namespace asio = boost::asio;
namespace http = boost::beast::http;

constexpr std::size_t kMaxProbeBytes = 64 * 1024;
// As long as the page waits before it gives up on a stream.
constexpr auto kPingTimeout = std::chrono::seconds(4);

asio::awaitable<void> run_probe(asio::io_context& context, const ProbeRequest& probe,
                                ProbeResult& result) {
  const HttpClient client(context, probe.url);
  HttpClient::Stream stream{boost::beast::tcp_stream(context)};
  co_await client.connect(stream);
  HttpClient::Request request = client.request(http::verb::get, probe.path);
  if (!probe.origin.empty()) request.set(http::field::origin, probe.origin);
  if (probe.over_web_socket) HttpClient::ask_for_web_socket(request);
  co_await http::async_write(stream, request, asio::use_awaitable);

  // The bytes are read as they come, since neither chunks nor a server's frames hide the text.
  stream.next_layer().expires_after(kPingTimeout);
  const auto buffer = asio::dynamic_buffer(result.received, kMaxProbeBytes);
  co_await asio::async_read_until(stream, buffer, "\r\n\r\n", asio::use_awaitable);
  http::response_parser<http::empty_body> parser;
  boost::system::error_code error;
  parser.put(asio::buffer(result.received), error);
  if (error) throw std::runtime_error("The answer is not HTTP");
  result.status = static_cast<int>(parser.get().result_int());
  if (result.status != (probe.over_web_socket ? 101 : 200)) co_return;
  co_await asio::async_read_until(stream, buffer, R"({"type":"ping"})", asio::use_awaitable);
  result.pinged = true;
}

}  // namespace

ProbeResult probe_stream(const ProbeRequest& probe) {
  ProbeResult result;
  try {
    asio::io_context context(1);
    asio::co_spawn(context, run_probe(context, probe, result),
                   [](const std::exception_ptr& failure) {
                     if (failure) std::rethrow_exception(failure);
                   });
    context.run();
  } catch (const boost::system::system_error& error) {
    result.error = error.code().message();
  } catch (const UntrustedCertificate& error) {
    result = {.error = error.what(), .untrusted = true};
  } catch (const std::runtime_error& error) {
    result.error = error.what();
  }
  return result;
}

}  // namespace coil::http_client
