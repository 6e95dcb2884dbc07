#include "server/cluster/relay.hpp"

#include "server/cluster/shapes.hpp"

namespace coil::server {
namespace {

constexpr const char* kRelayTopic = "http";
// Longer than the other node waits for its database.
constexpr auto kRelayPatience = std::chrono::seconds(12);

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

}  // namespace

void relay(Cluster& cluster, const std::string& node, const Request& request,
           std::function<void(std::optional<Response>)> done) {
  cluster.send(node, kRelayTopic, to_wire(request), kRelayPatience,
               [done = std::move(done)](const std::optional<Wire>& wire) {
                 if (!wire) return done(std::nullopt);
                 auto [status, headers, body] = from_wire<RelayedResponse>(*wire);
                 done(Response{status, std::move(headers), std::move(body)});
               });
}

void answer_relayed(Cluster& cluster, Handler handler) {
  cluster.on(kRelayTopic, [handler = std::move(handler)](const Wire& wire, Cluster::Reply reply) {
    auto request = from_wire<Request>(wire);
    request.relayed = true;
    handler(request, [reply = std::move(reply)](Response response) {
      const auto body = std::visit([](std::string_view text) { return text; }, response.body);
      reply(to_wire(
          RelayedResponse{response.status, std::move(response.headers), std::string(body)}));
    });
  });
}

}  // namespace coil::server
