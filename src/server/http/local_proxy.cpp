#include "server/http/local_proxy.hpp"

#include <array>
#include <climits>

#include <boost/url/parse.hpp>
#include <unistd.h>

#include "server/base/log.hpp"
#include "server/base/text.hpp"
#include "server/http/caller.hpp"

namespace coil::server {
namespace {

// The host may open the server's own port by this machine's name, with no proxy between.
bool is_own_name_and_port(const boost::urls::url_view& url, int port) {
  std::array<char, HOST_NAME_MAX + 1> own{};
  gethostname(own.data(), HOST_NAME_MAX);
  const std::string name = lower_case(own.data());
  return url.port_number() == port && (url.host() == name || url.host() == name + ".local");
}

bool is_remote_url(const std::string& text, int port, const Settings& settings) {
  const auto url = boost::urls::parse_uri(text);
  return url && names_another_machine(url->host_address()) && !is_own_name_and_port(*url, port) &&
         net::Address::parse(url->host_address()) != settings.host;
}

// Health checks are left out, since a proxy makes its own without forwarding anything. nginx
// replaces Host unless it is told otherwise, and then only Origin has the name that was opened.
bool is_from_remote_visitor(const Request& request, const Settings& settings) {
  if (request.target.find("/api/") == std::string::npos) return false;
  const Caller caller = identify_caller(request, settings);
  return !caller.from_other_site &&
         (is_remote_url("http://" + caller.host, request.port, settings) ||
          is_remote_url(lower_case(request.header("origin")), request.port, settings));
}

}  // namespace

bool LocalProxyCheck::must_ignore_header(const Request& request) {
  // A request that another node relays was checked there.
  if (!settings_.trusted_proxies.empty() || request.hops > 0 ||
      !is_trusted_proxy(request.peer, settings_)) {
    return false;
  }
  if (request.headers.contains("x-forwarded-for")) return passes_header_through_;
  if (is_from_remote_visitor(request, settings_) && !passes_header_through_.exchange(true)) {
    log_warning(
        "A request came through a proxy on this machine without X-Forwarded-For. Visitors could "
        "forge that header, so it is ignored from now on, and all who use the proxy share one "
        "address's limits and bans. Make the proxy write it, and set trusted_proxies.");
  }
  return false;
}

}  // namespace coil::server
