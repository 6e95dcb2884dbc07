#include "server/api/token_json.hpp"

#include <boost/json/value.hpp>

namespace coil::server {

boost::json::object token_json(const ApiToken& token) {
  boost::json::array scopes;
  for (const Scope scope : token.scopes) {
    scopes.emplace_back(scope_name(scope));
  }
  return {{"id", std::to_string(token.id)},
          {"name", token.name},
          {"owner", token.owner},
          {"scopes", std::move(scopes)},
          {"created_at", token.created_at},
          {"expires_at", token.expires_at},
          {"expired", token.expired(unix_now())},
          {"used_at", token.used_at == 0 ? boost::json::value() : token.used_at}};
}

}  // namespace coil::server
