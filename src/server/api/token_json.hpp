// An API token as the API shows it, which is without its secret or the secret's hash.
#pragma once

#include <boost/json/object.hpp>

#include "server/store/api_tokens.hpp"

namespace coil::server {

boost::json::object token_json(const ApiToken& token);

}  // namespace coil::server
