#include "server/http/message.hpp"

#include <boost/json/object.hpp>
#include <boost/json/serialize.hpp>

namespace coil::server {

std::string_view Request::header(std::string_view name) const {
  const auto found = headers.find(name);
  return found == headers.end() ? std::string_view() : found->second;
}

Response json_response(int status, const boost::json::object& object) {
  return {.status = status,
          .headers = {{"Content-Type", "application/json"}, {"Cache-Control", "no-store"}},
          .body = boost::json::serialize(object)};
}

Response error_response(int status, std::string_view key, std::string_view message) {
  Response response = json_response(status, {{"error", key}, {"message", message}});
  response.refusal = key;
  return response;
}

}  // namespace coil::server
