// A skin as the API and the database hold it.
#pragma once

#include <string>

#include <boost/json/fwd.hpp>

#include "match/profile.hpp"

namespace coil::server {

// Throws a Refusal that says what is wrong with it.
match::Skin read_skin(const boost::json::value& value);
match::Skin stored_skin(const std::string& json);
std::string skin_json(const match::Skin& skin);

}  // namespace coil::server
