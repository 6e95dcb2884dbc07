// Authenticates a request by its API token, and checks that the token may use the route.
#pragma once

#include "server/api/call.hpp"

namespace coil::server {

// The secret in `Authorization: Bearer coil_...`. It is empty for any other credentials, which are
// meant for a proxy.
std::string_view api_token_in(const Request& request);

// Sets the call's token and account. Throws a Refusal unless the token is valid now.
void load_api_token(Call& call, std::string_view secret);

// Whether it is one of the reads that need no login, and that a token of any scope may make.
bool is_public_read(const Route& route);
// Throws a Refusal unless the token has the route's scope, or the route is a public read.
void check_scope(const ApiToken& token, const Route& route);

}  // namespace coil::server
