#include "server/api/bodies.hpp"

#include <algorithm>
#include <span>

#include <boost/json/parse.hpp>
#include <fmt/format.h>

#include "server/api/names.hpp"
#include "server/secrets.hpp"

namespace coil::server {
namespace {

namespace json = boost::json;

constexpr int kMinPrivateSeats = 2;
constexpr int kMaxPrivateSeats = 50;
constexpr int kMaxPrivateBots = 30;
static_assert(kMaxPrivateSeats + Rooms::kPrivateWatchingSeats <= protocol::kMaxPartyMembers);

struct BadBody {
  std::string message;
  std::string_view key = "bad_request";
};

json::object parse_object(std::string_view body, std::string_view example) {
  json::error_code error;
  json::value value = json::parse(body, error);
  if (error || !value.is_object()) {
    throw BadBody{fmt::format("The body must be JSON such as {}.", example)};
  }
  return std::move(value.get_object());
}

// A member that is left out is the same as one that is null.
const json::value& member(const json::object& object, std::string_view name) {
  static const json::value absent;
  const json::value* value = object.if_contains(name);
  return value == nullptr ? absent : *value;
}

std::string read_text(const json::object& object, std::string_view name) {
  const json::value& value = member(object, name);
  if (value.is_null()) return {};
  if (!value.is_string()) throw BadBody{fmt::format("{} must be a string.", name)};
  return std::string(value.get_string());
}

bool read_flag(const json::object& object, std::string_view name) {
  const json::value& value = member(object, name);
  if (value.is_null()) return false;
  if (!value.is_bool()) throw BadBody{fmt::format("{} must be true or false.", name)};
  return value.get_bool();
}

int read_number(const json::value& value, std::string_view name, int min, int max) {
  if (!value.is_int64() || value.get_int64() < min || value.get_int64() > max) {
    throw BadBody{fmt::format("{} must be a whole number from {} to {}.", name, min, max)};
  }
  return static_cast<int>(value.get_int64());
}

// Its place among the choices.
std::uint8_t read_choice(const json::value& value, std::string_view name,
                         std::span<const std::string_view> choices) {
  const auto found = value.is_string()
                         ? std::ranges::find(choices, std::string_view(value.get_string()))
                         : choices.end();
  if (found == choices.end()) {
    throw BadBody{fmt::format("{} must be one of {}.", name, fmt::join(choices, ", "))};
  }
  return found - choices.begin();
}

std::uint8_t read_colour(const json::value& value, std::string_view name) {
  return read_number(value, name, 0, UINT8_MAX);
}

protocol::Skin read_skin(const json::value& value) try {
  if (value.is_null()) return protocol::random_skin(random_number());
  if (!value.is_object()) throw BadBody{"skin must be an object with a head, a body and a trail."};
  const json::object& object = value.get_object();
  protocol::Skin skin{.head = read_colour(member(object, "head"), "skin.head"), .body = {}};

  const json::array* body = member(object, "body").if_array();
  if (body == nullptr || body->empty() || body->size() > protocol::kMaxPatternColours) {
    throw BadBody{
        fmt::format("skin.body must be a list of 1 to {} colours.", protocol::kMaxPatternColours)};
  }
  for (const json::value& colour : *body) {
    skin.body.push_back(read_colour(colour, "Each colour of skin.body"));
  }
  if (const json::value& trail = member(object, "trail"); !trail.is_null()) {
    skin.trail = read_choice(trail, "skin.trail", protocol::kTrails);
  }
  return skin;
} catch (BadBody& fault) {
  fault.key = "skin_invalid";
  throw;
}

std::string read_name(const json::object& object) {
  const std::variant<std::string, NameError> name = clean_name(read_text(object, "name"));
  const NameError* error = std::get_if<NameError>(&name);
  if (error == nullptr) return std::get<std::string>(name);
  if (*error == NameError::kTooLong) {
    throw BadBody{fmt::format("A name may have at most {} characters.", kMaxNameCodePoints),
                  "name_too_long"};
  }
  throw BadBody{"A name may not hold control characters or direction overrides.", "name_invalid"};
}

}  // namespace

std::variant<SeatRequest, Response> read_seat_request(std::string_view body) try {
  const json::object object = parse_object(body, R"({"name": "Ada"})");
  SeatRequest request;
  request.guest.profile.name = read_name(object);
  request.guest.profile.skin = read_skin(member(object, "skin"));
  request.guest.watching = read_flag(object, "watch");
  request.room = read_text(object, "room");
  request.owner_key = read_text(object, "owner_key");
  return request;
} catch (const BadBody& fault) {
  return error_response(400, fault.key, fault.message);
}

std::variant<RoomPlan, Response> read_room_plan(std::string_view body) try {
  const json::object object = parse_object(body, R"({"seats": 8, "bots": 4, "level": "mixed"})");
  RoomPlan plan;
  if (const json::value& seats = member(object, "seats"); !seats.is_null()) {
    plan.seats = read_number(seats, "seats", kMinPrivateSeats, kMaxPrivateSeats);
  }
  if (const json::value& bots = member(object, "bots"); !bots.is_null()) {
    plan.bots = read_number(bots, "bots", 0, kMaxPrivateBots);
  }
  if (const json::value& level = member(object, "level"); !level.is_null()) {
    plan.bot_mix = static_cast<protocol::BotMix>(read_choice(level, "level", kBotLevels));
  }
  return plan;
} catch (const BadBody& fault) {
  return error_response(400, fault.key, fault.message);
}

}  // namespace coil::server
