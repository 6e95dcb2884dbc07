#include "server/node/notices.hpp"

#include <boost/json/serialize.hpp>

namespace coil::server {

std::string notice_topic(std::string_view recipient) {
  return "notices " + std::string(recipient);
}

void publish_notice(Streams& streams, std::string_view recipient,
                    const boost::json::object& notice) {
  streams.publish(notice_topic(recipient), Streams::event(boost::json::serialize(notice)));
}

boost::json::value expiry_json(UnixTime until) {
  return until == kForever ? boost::json::value() : until;
}

}  // namespace coil::server
