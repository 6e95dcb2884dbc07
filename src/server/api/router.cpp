#include "server/api/router.hpp"

#include <fmt/core.h>

#include "server/api/profile_page.hpp"
#include "server/base/text.hpp"
#include "server/cluster/relay.hpp"
#include "server/http/security_headers.hpp"

namespace coil::server {
namespace {

// Some proxies strip the prefix and some pass it on, so both forms are answered.
std::string_view without_prefix(std::string_view path, const std::string& prefix) {
  return path.starts_with(prefix + '/') ? path.substr(prefix.size()) : path;
}

// The node's name in /ws/NODE/ROOM is for the proxy.
std::string without_node(std::string_view path) {
  const std::size_t end = path.find('/', std::size("/ws/") - 1);
  if (!path.starts_with("/ws/") || end == std::string_view::npos) return std::string(path);
  return "/ws" + std::string(path.substr(end));
}

// If the path fits the pattern: what it has in the place of the pattern's {name}, if any.
std::optional<std::string_view> match_path(std::string_view pattern, std::string_view path) {
  const std::size_t open = pattern.find('{');
  if (open == std::string_view::npos) {
    return path == pattern ? std::optional(std::string_view()) : std::nullopt;
  }
  const std::string_view end = pattern.substr(pattern.find('}') + 1);
  if (!path.starts_with(pattern.substr(0, open))) return std::nullopt;
  const std::string_view path_parameter = path.substr(open, path.find('/', open) - open);
  return path.substr(open + path_parameter.size()) == end ? std::optional(path_parameter)
                                                          : std::nullopt;
}

bool only_reads(const Request& request) {
  return request.method == "GET" || request.method == "HEAD";
}

bool is_public_leaderboard(const Route& route) {
  return route.method == "GET" && (route.path == "/api/leaderboard" || route.path == "/api/daily");
}

Respond readable_by(const OriginList& sites, const Request& request, const Respond& respond) {
  return [sites, respond, origin = std::string(request.header("origin"))](Response response) {
    allow_reading(response, origin, sites);
    respond(std::move(response));
  };
}

}  // namespace

Router::Router(RouteList routes, std::span<const WebFile> web_files, const LiveConfig& config,
               const Database& database, Cluster& cluster, Metrics& metrics)
    : config_(config),
      settings_(config.at_start()),
      metrics_(metrics),
      cluster_(cluster),
      web_files_(web_files),
      profile_page_(profile_page_route(site_files_)),
      release_(web_files_.release()),
      routes_(std::move(routes)),
      dispatcher_(config, database, cluster) {
  answer_relayed(cluster_, std::bind_front(&Router::answer, this));
}

void Router::answer(const Request& request, const Respond& respond) {
  if (local_proxy_.must_ignore_header(request)) {
    // The header is removed, so that a node to which the request is relayed does not believe it
    // either.
    Request screened = request;
    screened.headers.erase("x-forwarded-for");
    return answer(screened, respond);
  }
  route_request(request, [&metrics = metrics_, respond](Response response) {
    if (!response.refusal.empty()) metrics.count_refusal(response.refusal);
    respond(std::move(response));
  });
}

void Router::route_request(const Request& request, const Respond& respond) {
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

  std::string path(without_prefix(full_path, prefix));
  if (!cluster_.node().empty()) path = without_node(path);
  std::string allowed;
  for (const Route& route : routes_) {
    const std::optional<std::string_view> path_parameter = match_path(route.path, path);
    if (!path_parameter) continue;
    if (route.method == (only_reads(request) ? "GET" : request.method)) {
      return dispatcher_.start(
          route, *path_parameter, request, caller,
          is_public_leaderboard(route)
              ? readable_by(config_.now()->in_force.settings.site.embed_origins, request, respond)
              : respond);
    }
    allowed += allowed.empty() ? "" : ", ";
    allowed += route.method == "GET" ? "GET, HEAD" : route.method;
  }
  Response own = answer_unrouted(path, request, caller, allowed);
  if (const std::string node = node_with_file(path, request); !node.empty()) {
    return relay(cluster_, node, request, [respond, own](const std::optional<Response>& answer) {
      respond(answer.value_or(own));
    });
  }
  if (path == "/" && own.status < 400 &&
      may_preview_profile(request, config_.now()->in_force.settings)) {
    // Whatever stops the look-up, be it a limit or the database, the page is still served.
    return dispatcher_.start(profile_page_, "", request, caller, [respond, own](Response page) {
      respond(page.status < 400 ? std::move(page) : Response(own));
    });
  }
  respond(std::move(own));
}

// During a rolling upgrade a page's files may be asked of a node of the other release, and a page
// whose room has moved to that release asks for the page of the room's node.
std::string Router::node_with_file(std::string_view path, const Request& request) const {
  const bool missing = path.starts_with("/assets/") && !web_files_.has(path);
  const bool for_room = path == "/" && request.target.find("node=") != std::string::npos;
  if (request.hops > 0 || !only_reads(request) || (!missing && !for_room)) return {};
  for (const NodeEntry& node : cluster_.directory.nodes()) {
    if (node.release != release_ && (missing || request.target.ends_with("node=" + node.name))) {
      return node.name;
    }
  }
  return {};
}

Response Router::answer_unrouted(std::string_view path, const Request& request,
                                 const Caller& caller, std::string allowed_methods) const {
  if (allowed_methods.empty()) {
    // The pages' relative URLs only work from beside each other.
    if (path == "/admin/") return {.status = 302, .headers = {{"Location", "../admin"}}};
    const std::string_view file = path == "/"        ? "/index.html"
                                  : path == "/admin" ? "/admin.html"
                                                     : path;
    std::optional<Response> found = site_files_.serve(file, request, caller, *config_.now());
    if (!found) return error_response(404, "not_found", "There is nothing at this address.");
    if (only_reads(request)) return std::move(*found);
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
