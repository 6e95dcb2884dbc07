// What the admins' routes have in common. What reads a request may throw a Refusal.
#pragma once

#include "server/api/call.hpp"

namespace coil::server {

inline constexpr int kRowsPerPage = 25;

// In place of a scope, for a route that needs an admin's login.
inline constexpr std::optional<Scope> kNoTokens;

struct AdminRoute {
  std::string_view method;
  std::string_view path;
  std::optional<Scope> scope;  // what an API token needs
  Step first;
  decltype(Route::node) node;
};

// Makes routes that only admins may call.
RouteList for_admins(std::initializer_list<AdminRoute> rows);

// The whole number that a path or a query holds.
std::int64_t read_id(std::string_view text);

// Reads the query's `page`, which counts from 0. It asks for one row more than is shown, to know if
// there are more.
Page page_of(const Call& call);
template <class Item, class ToJson>
Response page_response(const std::vector<Item>& items, ToJson&& to_json) {
  boost::json::array rows;
  for (const Item& item :
       std::span(items).first(std::min<std::size_t>(items.size(), kRowsPerPage))) {
    rows.push_back(to_json(item));
  }
  return json_response(200, {{"rows", std::move(rows)}, {"more", items.size() > kRowsPerPage}});
}

std::string read_reason(const Fields& body);
// Reads the body's `minutes`. Without them, the result is kForever.
UnixTime read_end(const Fields& body);

// What the console needs to name a player, and to act on them.
boost::json::object person_json(const Person& person, const match::Badge& badge);

void audit(const Call& call, std::string_view action, std::string_view subject,
           std::string_view detail = "");

}  // namespace coil::server
