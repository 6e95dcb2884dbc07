// The short event stream by which `coil doctor` tries the way from public_url to the server.
#include <boost/json/serialize.hpp>

#include "server/api/probe_key.hpp"
#include "server/api/routes.hpp"
#include "server/http/streams.hpp"

namespace coil::server {
namespace {

// Longer than the doctor waits, or the end of the stream would make a proxy's buffer pass it on.
constexpr auto kProbeDuration = std::chrono::seconds(8);

Reply open_probe(const std::string& secret, Streams& streams, Call& call) {
  if (!matches_secret(call.query().text("key"), probe_key(secret))) {
    throw Refusal(404, "not_found", "There is nothing at this address.");
  }
  const std::string_view forwarding = call.request.header("x-forwarded-for").empty() ? "none"
                                      : is_trusted_proxy(call.request.peer, call.settings)
                                          ? "trusted"
                                          : "untrusted";
  const Subscriber subscriber{
      .initial_events = Streams::event(
          serialize(boost::json::object{{"type", "probe"}, {"forwarding", forwarding}})),
      .keep_open = [end = Clock::now() + kProbeDuration] { return Clock::now() < end; },
      .over_web_socket = call.request.wants_web_socket};
  return Streams::opening([&streams, subscriber](Connection connection) {
    streams.add(std::move(connection), subscriber);
  });
}

}  // namespace

RouteList probe_routes(const std::string& secret, Streams& streams) {
  return {{"GET", "/api/probe", Access::kOpen, bind_parts(open_probe, secret, streams)}};
}

}  // namespace coil::server
