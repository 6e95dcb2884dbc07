#include "server/json/json.hpp"

#include <boost/json/parse.hpp>
#include <boost/json/serialize.hpp>
#include <sodium.h>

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
  const string& text = json.as_string();
  std::vector<std::uint8_t> bytes(text.size() / 4 * 3 + 1);
  std::size_t size = 0;
  if (sodium_base642bin(bytes.data(), bytes.size(), text.data(), text.size(), nullptr, &size,
                        nullptr, sodium_base64_VARIANT_ORIGINAL) != 0) {
    throw std::runtime_error("not base64");
  }
  bytes.resize(size);
  return bytes;
}

void tag_invoke(value_from_tag /*tag*/, value& json, const std::vector<std::uint8_t>& bytes) {
  string& text = json.emplace_string();
  text.resize(sodium_base64_encoded_len(bytes.size(), sodium_base64_VARIANT_ORIGINAL));
  sodium_bin2base64(text.data(), text.size(), bytes.data(), bytes.size(),
                    sodium_base64_VARIANT_ORIGINAL);
  text.pop_back();  // the terminating zero
}

coil::net::Address tag_invoke(value_to_tag<coil::net::Address> /*tag*/, const value& json) {
  if (const auto address = coil::net::Address::parse(json.as_string())) return *address;
  throw std::runtime_error("not an IP address");
}

void tag_invoke(value_from_tag /*tag*/, value& json, const coil::net::Address& address) {
  json = string(address.text());
}

}  // namespace boost::json
