// A skin as the API and the database hold it.
#pragma once

#include <string>

#include <boost/json/fwd.hpp>

#include "protocol/profile.hpp"

namespace coil::server {

// Throws a Refusal that says what is wrong with it.
protocol::Skin read_skin(const boost::json::value& value);
protocol::Skin stored_skin(const std::string& json);
std::string skin_json(const protocol::Skin& skin);

}  // namespace coil::server
