// Notices are the events, other than chat, that the server sends to a page's stream.
#pragma once

#include <boost/json/value.hpp>

#include "server/http/streams.hpp"
#include "server/store/accounts.hpp"

namespace coil::server {

// `recipient` is empty for everyone, or a room's code, or a Person::id().
std::string notice_topic(std::string_view recipient);
void publish_notice(Streams& streams, std::string_view recipient,
                    const boost::json::object& notice);

// When a mute or a ban ends, as notices and the API show it. Null if it never does.
boost::json::value expiry_json(UnixTime until);

}  // namespace coil::server
