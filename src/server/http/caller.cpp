#include "server/http/caller.hpp"

#include <algorithm>

#include "server/text.hpp"

namespace coil::server {
namespace {

// Each proxy appends the address that it heard from. What comes before the last stranger in the
// list was written by that stranger.
net::Address client_address(const Request& request, const Settings& settings) {
  net::Address address = request.peer;
  std::vector<std::string_view> hops = split(request.header("x-forwarded-for"), ",");
  for (; !hops.empty() && is_trusted_proxy(address, settings); hops.pop_back()) {
    const std::optional<net::Address> hop = net::Address::parse(hops.back());
    if (!hop) break;
    address = *hop;
  }
  return address;
}

std::string forwarded(const Request& request, const Settings& settings, std::string_view name) {
  if (!is_trusted_proxy(request.peer, settings)) return {};
  const std::string_view values = request.header(name);
  return lower_case(trimmed(values.substr(0, values.find(','))));
}

// A browser leaves the scheme's own port out of an origin, but a proxy may write it in the host.
bool names_host(const std::string& origin, const std::string& host) {
  return origin == "http://" + host || origin + ":80" == "http://" + host ||
         origin == "https://" + host || origin + ":443" == "https://" + host;
}

std::string host_of(const Request& request, const Settings& settings) {
  const std::string host = forwarded(request, settings, "x-forwarded-host");
  return host.empty() ? lower_case(request.header("host")) : host;
}

bool is_other_site(const Request& request, const Settings& settings) {
  const std::string origin = lower_case(request.header("origin"));
  // Without an origin the client is not a browser, and carries nobody else's cookies.
  if (origin.empty() || origin == settings.public_url.origin) return false;
  return !names_host(origin, host_of(request, settings));
}

}  // namespace

bool is_trusted_proxy(const net::Address& address, const Settings& settings) {
  return std::ranges::any_of(settings.trusted_proxies, [&](const net::Network& proxies) {
    return proxies.contains(address);
  });
}

Caller identify_caller(const Request& request, const Settings& settings) {
  return {.address = client_address(request, settings),
          .host = host_of(request, settings),
          .uses_tls = settings.public_url.uses_tls() ||
                      forwarded(request, settings, "x-forwarded-proto") == "https",
          .from_other_site = is_other_site(request, settings)};
}

}  // namespace coil::server
