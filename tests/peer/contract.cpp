#include "tests/peer/contract.hpp"

#include <algorithm>
#include <fstream>

#include <boost/json/parse.hpp>
#include <boost/json/serialize.hpp>
#include <fnmatch.h>

namespace coil::peer {
namespace {

namespace json = boost::json;

const json::value& document() {
  static const json::value parsed = [] {
    std::ifstream file(COIL_SOURCE_DIR "/src/server/api/openapi.json");
    return json::parse(file);
  }();
  return parsed;
}

const json::object& resolved(const json::value& value) {
  const json::value* target = value.as_object().if_contains("$ref");
  return (target != nullptr ? document().at_pointer(target->as_string().subview(1)) : value)
      .as_object();
}

bool has_type(const json::value& value, const json::value& type) {
  if (type.is_array()) {
    return std::ranges::any_of(type.get_array(), [&](auto& one) { return has_type(value, one); });
  }
  const std::string kind = to_string(value.kind());
  return type == kind.c_str() || (type == "boolean" && value.is_bool()) ||
         (type == "integer" && value.is_int64()) || (type == "number" && value.is_number());
}

bool fits(const json::value& value, const json::value& described) {
  const json::object& schema = resolved(described);
  const auto any_in = [&](std::string_view key, auto&& test) {
    return std::ranges::any_of(schema.at(key).as_array(), test);
  };
  if (schema.contains("anyOf")) return any_in("anyOf", [&](auto& one) { return fits(value, one); });
  if (schema.contains("enum")) return any_in("enum", [&](auto& one) { return one == value; });
  if (!has_type(value, schema.at("type"))) return false;
  if (const json::array* items = value.if_array()) {
    return std::ranges::all_of(*items, [&](auto& item) { return fits(item, schema.at("items")); });
  }
  if (!schema.contains("properties") || value.is_null()) return true;
  const json::object& members = value.as_object();
  const auto missing = [&](const json::value& name) { return !members.contains(name.as_string()); };
  return !(schema.contains("required") && any_in("required", missing)) &&
         std::ranges::all_of(members, [&](const json::key_value_pair& member) {
           const json::value* part = schema.at("properties").as_object().if_contains(member.key());
           return part != nullptr && fits(member.value(), *part);
         });
}

const json::object* find_operation(const Call& call) {
  const std::string path = call.target.substr(0, call.target.find('?'));
  std::string method = call.method;
  std::ranges::transform(method, method.begin(), [](char letter) { return std::tolower(letter); });
  for (const auto& [name, operations] : document().at("paths").as_object()) {
    std::string pattern = name;
    if (const std::size_t open = pattern.find('{'); open != std::string::npos) {
      pattern.replace(open, pattern.find('}') + 1 - open, "*");
    }
    const json::value* operation = operations.as_object().if_contains(method);
    if (operation != nullptr && fnmatch(pattern.c_str(), path.c_str(), FNM_PATHNAME) == 0) {
      return &operation->as_object();
    }
  }
  return nullptr;
}

bool describes(const json::object& operation, const Call& call, const Reply& reply) {
  const json::object& responses = operation.at("responses").as_object();
  const json::value* response = responses.if_contains(std::to_string(reply.status));
  const auto holds = [](const json::value& owner, const std::string& body) {
    const json::value* as_json =
        resolved(owner).at("content").as_object().if_contains("application/json");
    return as_json == nullptr || fits(json::parse(body), as_json->at("schema"));
  };
  if (reply.status == 200) {
    const json::value* request = operation.if_contains("requestBody");
    return response != nullptr && holds(*response, reply.body) &&
           (request == nullptr || holds(*request, call.body));
  }
  const auto lists = [key = ' ' + reply.json("error") + ','](const json::object& refusal) {
    return (' ' + std::string(refusal.at("description").as_string()) + ',').find(key) !=
           std::string::npos;
  };
  return holds(responses.at("default"), reply.body) &&
         (lists(resolved(responses.at("default"))) ||
          (response != nullptr && lists(response->as_object())));
}

}  // namespace

void check_against_openapi(const Call& call, const Reply& reply) {
  const json::object* operation = find_operation(call);
  if (operation != nullptr && describes(*operation, call, reply)) return;
  throw std::runtime_error("openapi.json does not describe " + call.method + ' ' + call.target +
                           ' ' + call.body + " -> " + std::to_string(reply.status) + ' ' +
                           reply.body);
}

}  // namespace coil::peer
