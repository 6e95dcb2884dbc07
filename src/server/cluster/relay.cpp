#include "server/cluster/relay.hpp"

namespace coil::server {
namespace {

constexpr const char* kRelayTopic = "http";
constexpr auto kRelayTimeout = std::chrono::seconds(4);

using HeaderList = std::vector<std::pair<std::string, std::string>>;

// A request for a WebSocket cannot be relayed, so this has no such flag.
struct RelayedRequest {
  std::string method;
  std::string target;
  HeaderList headers;
  std::string body;
  net::Address peer;
  int port = 0;
  int hops = 0;
};
BOOST_DESCRIBE_STRUCT(RelayedRequest, (), (method, target, headers, body, peer, port, hops))

struct RelayedResponse {
  int status = 0;
  HeaderList headers;
  std::string body;
};
BOOST_DESCRIBE_STRUCT(RelayedResponse, (), (status, headers, body))

Json relayed_json(const Request& request) {
  return to_json(RelayedRequest{request.method, request.target,
                                HeaderList(request.headers.begin(), request.headers.end()),
                                request.body, request.peer, request.port, request.hops});
}

Request request_from(RelayedRequest relayed) {
  return {.method = std::move(relayed.method),
          .target = std::move(relayed.target),
          .headers = {relayed.headers.begin(), relayed.headers.end()},
          .body = std::move(relayed.body),
          .peer = relayed.peer,
          .port = relayed.port,
          .hops = relayed.hops + 1};
}

Json relayed_json(Response response) {
  const auto body = std::visit([](std::string_view text) { return text; }, response.body);
  return to_json(RelayedResponse{response.status, std::move(response.headers), std::string(body)});
}

}  // namespace

void relay(Cluster& cluster, const std::string& node, const Request& request,
           std::function<void(std::optional<Response>)> done) {
  cluster.send(node, kRelayTopic, relayed_json(request), kRelayTimeout,
               [done = std::move(done)](const std::optional<Json>& json) {
                 auto answer = try_from_json<RelayedResponse>(json.value_or(nullptr));
                 if (!answer) return done(std::nullopt);
                 auto& [status, headers, body] = *answer;
                 done(Response{status, std::move(headers), std::move(body)});
               });
}

void answer_relayed(Cluster& cluster, Handler handler) {
  cluster.on(kRelayTopic, [&cluster, handler = std::move(handler)](const Json& json,
                                                                   Cluster::Reply reply) {
    const Request request = request_from(from_json<RelayedRequest>(json));
    handler(request, [&cluster, reply = std::move(reply)](Response response) {
      Json answer = relayed_json(std::move(response));
      if (json_text(answer).size() > cluster.max_message_bytes()) {
        answer =
            relayed_json(error_response(503, "server_busy", "The answer is too large to relay."));
      }
      reply(answer);
    });
  });
}

}  // namespace coil::server
