#include "server/cluster/relay.hpp"

#include "server/cluster/shapes.hpp"

namespace coil::server {
namespace {

constexpr const char* kRelayTopic = "http";
constexpr auto kRelayPatience = std::chrono::seconds(4);

struct RelayedResponse {
  int status = 0;
  std::vector<std::pair<std::string, std::string>> headers;
  std::string body;
};

void fields(auto&& field, RelayedResponse& response) {
  field("status", response.status);
  field("headers", response.headers);
  field("body", response.body);
}

Wire wire_of(Response response) {
  const auto body = std::visit([](std::string_view text) { return text; }, response.body);
  return to_wire(RelayedResponse{response.status, std::move(response.headers), std::string(body)});
}

}  // namespace

void relay(Cluster& cluster, const std::string& node, const Request& request,
           std::function<void(std::optional<Response>)> done) {
  cluster.send(node, kRelayTopic, to_wire(request), kRelayPatience,
               [done = std::move(done)](const std::optional<Wire>& wire) {
                 auto answer = try_from_wire<RelayedResponse>(wire.value_or(nullptr));
                 if (!answer) return done(std::nullopt);
                 auto& [status, headers, body] = *answer;
                 done(Response{status, std::move(headers), std::move(body)});
               });
}

void answer_relayed(Cluster& cluster, Handler handler) {
  cluster.on(kRelayTopic, [&cluster, handler = std::move(handler)](const Wire& wire,
                                                                   Cluster::Reply reply) {
    auto request = from_wire<Request>(wire);
    ++request.hops;
    handler(request, [&cluster, reply = std::move(reply)](Response response) {
      Wire answer = wire_of(std::move(response));
      if (!cluster.fits(answer)) {
        answer = wire_of(error_response(503, "server_busy", "The answer is too large to relay."));
      }
      reply(answer);
    });
  });
}

}  // namespace coil::server
