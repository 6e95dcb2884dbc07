#include "server/tls/https.hpp"

#include <boost/url/parse.hpp>
#include <fmt/core.h>

#include "server/http/caller.hpp"
#include "server/limits/rate_limit.hpp"

namespace coil::server {
namespace {

bool is_health_check(std::string_view target) {
  const std::string_view path = target.substr(0, target.find('?'));
  return path == "/livez" || path == "/readyz" || path == "/healthz";
}

Response text_response(int status, std::string text) {
  return {.status = status,
          .headers = {{"Content-Type", "text/plain; charset=utf-8"}, {"Cache-Control", "no-store"}},
          .body = std::move(text)};
}

// Empty if the request names no host.
std::string https_origin(const Request& request, const Settings& settings) {
  if (settings.public_url.uses_tls()) return settings.public_url.origin;
  const auto authority = boost::urls::parse_authority(request.header("host"));
  if (!authority) return {};
  const std::string_view host = authority->encoded_host();
  return PublicUrl::parse(fmt::format("https://{}:{}", host, request.port))
      .value_or(PublicUrl{})
      .origin;
}

Response answer_without_tls(const Request& request, const Settings& settings,
                            const CertificateKeeper& keeper) {
  const std::string_view target = request.target;
  if (target.starts_with(kChallengePath)) {
    const auto answer = keeper.challenge_answer(target.substr(kChallengePath.size()));
    return answer ? text_response(200, *answer) : text_response(404, "No such order is open.\n");
  }
  if (!keeper.context()) {
    return text_response(503, "This server has no certificate yet. Its log says why.\n");
  }
  const std::string origin = https_origin(request, settings);
  if (origin.empty() || !target.starts_with('/')) {
    return text_response(400, "This server speaks only HTTPS.\n");
  }
  // Not stored, so that the same port can serve plain HTTP again one day.
  return {.status = 308,
          .headers = {{"Location", origin + request.target}, {"Cache-Control", "no-store"}}};
}

}  // namespace

TlsOptions make_tls_options(const Settings& settings, const CertificateKeeper& keeper,
                            Handler handler, std::function<void()> on_refusal) {
  const auto allows_handshake =
      [&settings, on_refusal = std::move(on_refusal),
       limit = std::make_shared<RateLimit>(settings.limits.handshakes_per_minute),
       warning = std::make_shared<RareWarning>()](const net::Address& peer) {
        if (is_trusted_proxy(peer, settings) || limit->allow(peer, Clock::now())) return true;
        warning->log(fmt::format("{} has reached limits.handshakes_per_minute.", peer.text()));
        on_refusal();
        return false;
      };
  const auto answer = [&settings, &keeper, handler = std::move(handler)](const Request& request,
                                                                         const Respond& respond) {
    is_health_check(request.target) ? handler(request, respond)
                                    : respond(answer_without_tls(request, settings, keeper));
  };
  return {[&keeper] { return keeper.context(); }, allows_handshake, answer, settings.tls.http_port};
}

}  // namespace coil::server
