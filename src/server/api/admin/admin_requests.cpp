#include "server/api/admin/admin_requests.hpp"

#include <charconv>

#include "server/base/text.hpp"
#include "server/words/names.hpp"

namespace coil::server {

RouteList for_admins(std::initializer_list<AdminRoute> rows) {
  RouteList routes;
  for (const auto& [method, path, scope, first, node] : rows) {
    routes.push_back({method, path, Access::kAdmin, first, node, scope});
  }
  return routes;
}

std::int64_t read_id(std::string_view text) {
  std::int64_t id = -1;
  if (std::from_chars(text.begin(), text.end(), id).ptr != text.end() || id < 0) {
    throw bad_request(in_quotes(text) + " is not a whole number.");
  }
  return id;
}

Page page_of(const Call& call) {
  constexpr std::int64_t kLastPage = 1'000'000;
  const Fields query = call.query();
  const std::int64_t page = query.has("page") ? read_id(query.text("page")) : 0;
  return {.offset = std::min(page, kLastPage) * kRowsPerPage, .limit = kRowsPerPage + 1};
}

std::string read_reason(const Fields& body) {
  return line_of_text(body.text("reason"), kMaxReasonCodePoints);
}

UnixTime read_end(const Fields& body) {
  constexpr int kTenYears = 10 * 365 * 24 * 60;
  if (!body.has("minutes")) return kForever;
  return unix_now() + 60 * UnixTime{body.number("minutes", 1, kTenYears, 0)};
}

boost::json::object person_json(const Person& person, const match::Badge& badge) {
  return {{"person", person.id()},  {"address", person.address.text()}, {"name", badge.name},
          {"colour", badge.colour}, {"account", badge.account},         {"bot", badge.bot}};
}

void audit(const Call& call, std::string_view action, std::string_view subject,
           std::string_view detail) {
  add_to_audit(*call.sql,
               {call.actor(), std::string(action), std::string(subject), std::string(detail)});
}

}  // namespace coil::server
