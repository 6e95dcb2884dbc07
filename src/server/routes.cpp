#include "server/routes.hpp"

#include <boost/json/value.hpp>
#include <fmt/core.h>

#include "server/text.hpp"

namespace coil::server {
namespace {

constexpr std::string_view kSocketFolder = "/ws/";
constexpr std::string_view kRoomFolder = "/api/rooms/";

// Some proxies strip the prefix and some pass it on, so both forms are answered.
std::string_view without_prefix(std::string_view path, const std::string& prefix) {
  return path.starts_with(prefix + '/') ? path.substr(prefix.size()) : path;
}

Response wrong_method(std::string_view allowed) {
  Response response =
      error_response(405, "bad_request", fmt::format("This address takes only {}.", allowed));
  response.headers.emplace_back("Allow", allowed);
  return response;
}

}  // namespace

Routes::Routes(const Settings& settings, std::span<const WebFile> web_files, Rooms& rooms,
               Quota& players)
    : settings_(settings),
      rooms_(rooms),
      web_files_(web_files),
      codes_(settings.limits, rooms),
      play_(settings, rooms, codes_, players),
      rooms_api_(settings, rooms, codes_) {}

void Routes::answer(const Request& request, const Respond& respond) {
  const Caller caller = identify_caller(request, settings_);
  log_debug(
      fmt::format("{} {} {}", caller.address.text(), request.method, in_quotes(request.target)));
  const bool only_reads = request.method == "GET" || request.method == "HEAD";
  if (caller.from_other_site && (!only_reads || request.wants_web_socket)) {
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
  if (path == "/api/join") {
    if (request.method != "POST") return respond(wrong_method("POST"));
    return play_.join(request, caller, respond);
  }
  if (path == "/api/rooms") {
    if (request.method == "POST") return respond(rooms_api_.create(request, caller));
    return respond(only_reads ? rooms_api_.list() : wrong_method("GET, HEAD, POST"));
  }
  respond(only_reads ? answer_get(path, request, caller) : wrong_method("GET, HEAD"));
}

Response Routes::answer_get(std::string_view path, const Request& request, const Caller& caller) {
  if (path == "/healthz") {
    return rooms_.stopping() ? denial_response(Denial::kStopping)
                             : json_response(200, {{"status", "ok"}});
  }
  if (path.starts_with(kRoomFolder)) {
    return rooms_api_.describe(path.substr(kRoomFolder.size()), request, caller);
  }
  if (path.starts_with(kSocketFolder)) {
    return play_.open_socket(path.substr(kSocketFolder.size()), request, caller);
  }
  const std::string_view file = path == "/" ? "/index.html" : path;
  if (web_files_.has(file)) return web_files_.serve(file, request);
  return error_response(404, "not_found", "There is nothing at this address.");
}

Response Routes::refuse_other_site(const Request& request) {
  origin_warning_.log(
      fmt::format("Refused a request from a page at {}. If that is this game, set public_url.",
                  in_quotes(request.header("origin"))));
  return error_response(403, "forbidden_origin", "Pages of other sites may not use this server.");
}

}  // namespace coil::server
