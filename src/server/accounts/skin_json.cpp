#include "server/accounts/skin_json.hpp"

#include <boost/json/parse.hpp>
#include <fmt/format.h>

#include "server/base/fields.hpp"

namespace coil::server {

match::Skin read_skin(const boost::json::value& value) try {
  if (!value.is_object())
    throw bad_request("skin must be an object with a head, a body and a trail.");
  const Fields fields(value.get_object());
  const auto colour = [](const boost::json::value& number, std::string_view name) {
    return static_cast<std::uint8_t>(read_number(number, name, 0, UINT8_MAX));
  };
  match::Skin skin{.head = colour(fields["head"], "skin.head"), .body = {}};

  const boost::json::array* body = fields["body"].if_array();
  if (body == nullptr || body->empty() || body->size() > match::kMaxPatternColours) {
    throw bad_request(
        fmt::format("skin.body must be a list of 1 to {} colours.", match::kMaxPatternColours));
  }
  for (const boost::json::value& stripe : *body) {
    skin.body.push_back(colour(stripe, "Each colour of skin.body"));
  }
  for (const auto& [key, choice, choices] : match::kSkinParts) {
    if (fields.has(key))
      skin.*choice = read_choice(fields[key], fmt::format("skin.{}", key), choices);
  }
  return skin;
} catch (Refusal& refusal) {
  refusal.key = "skin_invalid";
  throw;
}

match::Skin stored_skin(const std::string& json) {
  return read_skin(boost::json::parse(json));
}

std::string skin_json(const match::Skin& skin) {
  std::string json =
      fmt::format(R"({{"head":{},"body":[{}])", skin.head, fmt::join(skin.body, ","));
  for (const auto& [key, choice, choices] : match::kSkinParts) {
    if (skin.*choice == 0 && choice != &match::Skin::trail) continue;
    json += fmt::format(R"(,"{}":"{}")", key, choices[skin.*choice]);
  }
  return json + '}';
}

}  // namespace coil::server
