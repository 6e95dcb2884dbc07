#include "server/http/cookies.hpp"

#include <fmt/core.h>

#include "server/base/secrets.hpp"
#include "server/base/text.hpp"

namespace coil::server {
namespace {

struct CookieScope {
  std::string_view prefix;
  bool secure = false;
};

// The page may be open at another address than the public one, such as the LAN's. A browser drops
// a Secure cookie there, and never sends one whose path is not the page's.
CookieScope cookie_scope(const Request& request, const Caller& caller,
                         const PublicUrl& public_url) {
  const std::string_view referer = request.header("referer");
  const std::string_view page = referer.empty() ? request.header("origin") : referer;
  const std::size_t host_start = page.find("://");
  if (host_start == std::string_view::npos) return {public_url.prefix, caller.uses_tls};

  const std::size_t path_start = std::min(page.find('/', host_start + 3), page.size());
  const std::string folder = public_url.prefix + '/';
  const bool under_prefix = page.substr(0, path_start) == public_url.origin ||
                            page.substr(path_start).starts_with(folder) ||
                            request.target.starts_with(folder);
  return {under_prefix ? std::string_view(public_url.prefix) : "", page.starts_with("https:")};
}

}  // namespace

std::string Cookie::token_in(const Request& request) const {
  const std::string start = fmt::format("{}=", name);
  for (const std::string_view cookie : split(request.header("cookie"), ";,")) {
    if (cookie.starts_with(start) && looks_like_token(cookie.substr(start.size()))) {
      return std::string(cookie.substr(start.size()));
    }
  }
  return {};
}

std::string Cookie::header(std::string_view token, std::int64_t seconds, const Request& request,
                           const Caller& caller, const PublicUrl& public_url) const {
  const auto [prefix, secure] = cookie_scope(request, caller, public_url);
  // In another site's frame a browser keeps only a partitioned cookie, which must be Secure. It
  // sends that cookie nowhere but in that site's frames.
  const bool partitioned = secure && !request.header("coil-third-party").empty();
  return fmt::format("{}={}; Path={}/; Max-Age={}; HttpOnly; SameSite={}{}", name, token, prefix,
                     seconds, partitioned ? "None; Partitioned" : "Lax", secure ? "; Secure" : "");
}

}  // namespace coil::server
