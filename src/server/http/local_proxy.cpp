#include "server/http/local_proxy.hpp"

#include <boost/url/parse.hpp>

#include "server/http/caller.hpp"
#include "server/log.hpp"
#include "server/text.hpp"

namespace coil::server {
namespace {

bool is_remote_url(const std::string& text, const Settings& settings) {
  const auto url = boost::urls::parse_uri(text);
  return url && names_another_machine(url->host_address()) &&
         net::Address::parse(url->host_address()) != settings.host;
}

// Health checks are left out, since a proxy makes its own without forwarding anything. nginx
// replaces Host unless it is told otherwise, and then only Origin has the name that was opened.
bool is_from_remote_visitor(const Request& request, const Settings& settings) {
  if (request.target.find("/api/") == std::string::npos) return false;
  const Caller caller = identify_caller(request, settings);
  return !caller.from_other_site && (is_remote_url("http://" + caller.host, settings) ||
                                     is_remote_url(lower_case(request.header("origin")), settings));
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
