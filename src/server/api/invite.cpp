#include "server/api/invite.hpp"

#include <boost/url/parse.hpp>
#include <fmt/core.h>

#include "net/lan.hpp"

namespace coil::server {
namespace {

constexpr std::size_t kMaxHostBytes = 260;  // the longest name in DNS, and a port

// The address in the caller's browser, if it is of use to anyone else.
std::optional<std::string> visited_url(const Caller& caller) {
  constexpr std::string_view kHostSymbols = "abcdefghijklmnopqrstuvwxyz0123456789.-_:[]";
  if (caller.host.size() > kMaxHostBytes ||
      caller.host.find_first_not_of(kHostSymbols) != std::string::npos) {
    return std::nullopt;
  }
  const auto url = PublicUrl::parse((caller.uses_tls ? "https://" : "http://") + caller.host);
  if (!url || !names_another_machine(boost::urls::parse_uri(url->origin)->host_address())) {
    return std::nullopt;
  }
  return url->text();
}

}  // namespace

std::optional<std::string> shared_url(const Caller& caller, const Settings& settings, int port) {
  if (!settings.public_url.origin.empty()) return settings.public_url.text();
  if (auto visited = visited_url(caller)) return visited;
  // Asked each time, since a laptop moves between networks.
  const auto lan = net::lan_address(settings.host, net::connected_interfaces());
  return lan ? std::optional(lan->url(port, settings.serves_tls())) : std::nullopt;
}

boost::json::value shared_link(const Call& call, std::string_view parameter,
                               std::string_view value) {
  const auto url = shared_url(call.caller, call.settings, call.request.port);
  if (!url) return nullptr;
  return boost::json::string(fmt::format("{}?{}={}", *url, parameter, value));
}

}  // namespace coil::server
