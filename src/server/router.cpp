#include "server/router.hpp"

#include <fmt/core.h>

#include "server/api/routes.hpp"
#include "server/services.hpp"
#include "server/text.hpp"

namespace coil::server {
namespace {

// Some proxies strip the prefix and some pass it on, so both forms are answered.
std::string_view without_prefix(std::string_view path, const std::string& prefix) {
  return path.starts_with(prefix + '/') ? path.substr(prefix.size()) : path;
}

// If the path fits the pattern: what it has in the place of the pattern's {name}, if any.
std::optional<std::string_view> match_path(std::string_view pattern, std::string_view path) {
  const std::size_t open = pattern.find('{');
  if (open == std::string_view::npos) {
    return path == pattern ? std::optional(std::string_view()) : std::nullopt;
  }
  const std::string_view end = pattern.substr(pattern.find('}') + 1);
  if (!path.starts_with(pattern.substr(0, open))) return std::nullopt;
  const std::string_view subject = path.substr(open, path.find('/', open) - open);
  return path.substr(open + subject.size()) == end ? std::optional(subject) : std::nullopt;
}

bool only_reads(const Request& request) {
  return request.method == "GET" || request.method == "HEAD";
}

}  // namespace

Router::Router(Services& services, std::span<const WebFile> web_files)
    : settings_(services.at_start),
      web_files_(web_files),
      routes_(all_routes(settings_)),
      dispatcher_(services) {}

void Router::answer(const Request& request, const Respond& respond) {
  const Caller caller = identify_caller(request, settings_);
  log_debug(
      fmt::format("{} {} {}", caller.address.text(), request.method, in_quotes(request.target)));
  if (caller.from_other_site && (!only_reads(request) || request.wants_web_socket)) {
    return respond(refuse_other_site(request));
  }

  const std::string& prefix = settings_.public_url.prefix;
  const std::string_view target = request.target;
  const std::string_view full_path = target.substr(0, target.find('?'));
  if (!prefix.empty() && full_path == prefix) {
    // The page's relative URLs only work from inside its folder.
    const std::string location = fmt::format("{}/{}", prefix, target.substr(prefix.size()));
    return respond({.status = 302, .headers = {{"Location", location}}});
  }

  const std::string_view path = without_prefix(full_path, prefix);
  std::string allowed;
  for (const Route& route : routes_) {
    const std::optional<std::string_view> subject = match_path(route.path, path);
    if (!subject) continue;
    if (route.method == (only_reads(request) ? "GET" : request.method)) {
      return dispatcher_.start(route, *subject, request, caller, respond);
    }
    allowed += allowed.empty() ? "" : ", ";
    allowed += route.method == "GET" ? "GET, HEAD" : route.method;
  }
  respond(answer_unrouted(path, request, allowed));
}

Response Router::answer_unrouted(std::string_view path, const Request& request,
                                 std::string allowed_methods) const {
  if (allowed_methods.empty()) {
    // The pages' relative URLs only work from beside each other.
    if (path == "/admin/") return {.status = 302, .headers = {{"Location", "../admin"}}};
    const std::string_view file = path == "/"        ? "/index.html"
                                  : path == "/admin" ? "/admin.html"
                                                     : path;
    if (!web_files_.has(file)) {
      return error_response(404, "not_found", "There is nothing at this address.");
    }
    if (only_reads(request)) return web_files_.serve(file, request);
    allowed_methods = "GET, HEAD";
  }
  Response response = error_response(405, "bad_request",
                                     fmt::format("This address takes only {}.", allowed_methods));
  response.headers.emplace_back("Allow", allowed_methods);
  return response;
}

Response Router::refuse_other_site(const Request& request) {
  origin_warning_.log(
      fmt::format("Refused a request from a page at {}. If that is this game, set public_url.",
                  in_quotes(request.header("origin"))));
  return error_response(403, "forbidden_origin", "Pages of other sites may not use this server.");
}

}  // namespace coil::server
