// Making, listing and revoking API tokens.
#include "server/api/routes.hpp"

namespace coil::server {

RouteList admin_token_routes() {
  return {};
}

}  // namespace coil::server
