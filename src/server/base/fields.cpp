#include "server/base/fields.hpp"

#include <algorithm>

#include <boost/json/parse.hpp>
#include <fmt/format.h>

namespace coil::server {

std::int64_t read_number(const boost::json::value& value, std::string_view name, std::int64_t min,
                         std::int64_t max) {
  if (!value.is_int64() || value.get_int64() < min || value.get_int64() > max) {
    throw bad_request(fmt::format("{} must be a whole number from {} to {}.", name, min, max));
  }
  return value.get_int64();
}

int read_choice(const boost::json::value& value, std::string_view name,
                std::span<const std::string_view> choices) {
  const auto found = value.is_string()
                         ? std::ranges::find(choices, std::string_view(value.get_string()))
                         : choices.end();
  if (found == choices.end()) {
    throw bad_request(fmt::format("{} must be one of {}.", name, fmt::join(choices, ", ")));
  }
  return static_cast<int>(found - choices.begin());
}

Fields Fields::parse(std::string_view text, std::string_view what) {
  boost::json::error_code error;
  boost::json::value value = boost::json::parse(text, error);
  if (error || !value.is_object()) {
    throw bad_request(fmt::format("{} must be a JSON object, in UTF-8.", what));
  }
  return Fields(std::move(value.get_object()));
}

const boost::json::value& Fields::operator[](std::string_view name) const {
  static const boost::json::value absent;
  const boost::json::value* value = object_.if_contains(name);
  return value == nullptr ? absent : *value;
}

std::string Fields::text(std::string_view name) const {
  if (!has(name)) return {};
  const boost::json::string* value = (*this)[name].if_string();
  if (value == nullptr) throw bad_request(fmt::format("{} must be a string.", name));
  return std::string(*value);
}

bool Fields::flag(std::string_view name) const {
  if (!has(name)) return false;
  const bool* value = (*this)[name].if_bool();
  if (value == nullptr) throw bad_request(fmt::format("{} must be true or false.", name));
  return *value;
}

}  // namespace coil::server
