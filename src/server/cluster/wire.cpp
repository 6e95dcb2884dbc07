#include "server/cluster/wire.hpp"

#include <boost/json/parse.hpp>
#include <boost/json/serialize.hpp>

namespace coil::server {

std::string wire_text(const Wire& wire) {
  return boost::json::serialize(wire);
}

Wire parse_wire(std::string_view text) {
  boost::json::parse_options options;
  options.allow_invalid_utf8 = true;
  return boost::json::parse(text, {}, options);
}

}  // namespace coil::server
