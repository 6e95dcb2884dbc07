#include "server/http/caller.hpp"

#include <algorithm>

#include "server/base/text.hpp"

namespace coil::server {
namespace {

// Some proxies add a port: 203.0.113.1:50123, or [2001:db8::1]:50123.
std::optional<net::Address> parse_hop(std::string_view hop) {
  if (const auto address = net::Address::parse(hop)) return address;
  const std::size_t colon = hop.rfind(':');
  if (colon != std::string_view::npos &&
      hop.find_first_not_of("0123456789", colon + 1) == std::string_view::npos) {
    hop = hop.substr(0, colon);
  }
  if (hop.starts_with('[') && hop.ends_with(']')) hop = hop.substr(1, hop.size() - 2);
  return net::Address::parse(hop);
}

// Each proxy appends its peer's address. Everything before the last untrusted address in the list
// may be forged.
net::Address client_address(const Request& request, const Settings& settings) {
  net::Address address = request.peer;
  std::vector<std::string_view> hops = split(request.header("x-forwarded-for"), ",");
  for (; !hops.empty() && is_trusted_proxy(address, settings); hops.pop_back()) {
    const std::optional<net::Address> hop = parse_hop(hops.back());
    if (!hop) break;
    address = *hop;
    // A second local hop may be a TCP tunnel, behind which the visitor wrote the rest.
    if (settings.trusted_proxies.empty()) break;
  }
  return address;
}

// The addresses that a program on this machine connects from, unless it chooses another.
bool is_this_machine(const net::Address& address, const Settings& settings) {
  static const net::Address v4 = *net::Address::parse("127.0.0.1");
  static const net::Address v6 = *net::Address::parse("::1");
  return address == v4 || address == v6 || address == settings.host;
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

bool names_another_machine(std::string_view name) {
  if (const auto address = net::Address::parse(name)) {
    return !address->is_loopback() && !address->is_any();
  }
  if (name.ends_with('.')) name.remove_suffix(1);
  const std::string_view last_label = name.substr(name.rfind('.') + 1);
  // Browsers read a name that ends in a number, such as 127.1, as an address.
  return last_label != "localhost" && !last_label.starts_with("0x") &&
         last_label.find_first_not_of("0123456789") != std::string_view::npos;
}

bool is_trusted_proxy(const net::Address& address, const Settings& settings) {
  if (settings.trusted_proxies.empty()) return is_this_machine(address, settings);
  return std::ranges::any_of(settings.trusted_proxies, [&](const net::Network& proxies) {
    return proxies.contains(address);
  });
}

Caller identify_caller(const Request& request, const Settings& settings) {
  return {.address = client_address(request, settings),
          .host = host_of(request, settings),
          .uses_tls = settings.serves_tls() || settings.public_url.uses_tls() ||
                      forwarded(request, settings, "x-forwarded-proto") == "https",
          .from_other_site = is_other_site(request, settings)};
}

}  // namespace coil::server
