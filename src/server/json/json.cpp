#include "server/json/json.hpp"

#include <boost/json/parse.hpp>
#include <boost/json/serialize.hpp>

#include "server/base/base64.hpp"

namespace coil::server {

std::string json_text(const Json& json) {
  return boost::json::serialize(json);
}

Json parse_json(std::string_view text) {
  boost::json::parse_options options;
  options.allow_invalid_utf8 = true;
  return boost::json::parse(text, {}, options);
}

}  // namespace coil::server

namespace boost::json {

std::vector<std::uint8_t> tag_invoke(value_to_tag<std::vector<std::uint8_t>> /*tag*/,
                                     const value& json) {
  const std::string bytes = coil::server::from_base64(json.as_string());
  return {bytes.begin(), bytes.end()};
}

void tag_invoke(value_from_tag /*tag*/, value& json, const std::vector<std::uint8_t>& bytes) {
  json = string(coil::server::to_base64(std::string(bytes.begin(), bytes.end())));
}

coil::net::Address tag_invoke(value_to_tag<coil::net::Address> /*tag*/, const value& json) {
  if (const auto address = coil::net::Address::parse(json.as_string())) return *address;
  throw std::runtime_error("not an IP address");
}

void tag_invoke(value_from_tag /*tag*/, value& json, const coil::net::Address& address) {
  json = string(address.text());
}

}  // namespace boost::json
