// Converts structs to and from JSON, for saved rooms and for the messages between nodes.
//
// BOOST_DESCRIBE_STRUCT lists all of a struct's members, in order. Their names are the format, so
// renaming a member changes it. The reader leaves a missing member at its default and ignores an
// unknown one, so that two builds can read each other's JSON.
#pragma once

#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include <boost/describe/class.hpp>
#include <boost/json/value_from.hpp>
#include <boost/json/value_to.hpp>

#include "net/address.hpp"

namespace coil::server {

using Json = boost::json::value;

// Strings may hold any bytes, not only UTF-8.
std::string json_text(const Json& json);
// Throws for text that is not JSON.
Json parse_json(std::string_view text);

template <class Value>
Json to_json(const Value& value) {
  return boost::json::value_from(value);
}

// Throws for a value of the wrong type or range. The error names the member.
template <class Value>
Value from_json(const Json& json) {
  return boost::json::value_to<Value>(json);
}

// Returns nothing where from_json() throws.
template <class Value>
std::optional<Value> try_from_json(const Json& json) try {
  return std::optional<Value>(std::in_place, from_json<Value>(json));
} catch (const std::exception&) {
  return std::nullopt;
}

template <class Struct>
concept Described = boost::describe::has_describe_members<Struct>::value;

// True if the listed members can initialise the struct, and leave no room for one more.
template <class Struct, template <class...> class List, class... Member>
consteval bool lists_every_member(List<Member...> /*members*/) {
  return requires(Struct& from) { Struct{from.*Member::pointer...}; } &&
         !requires(Struct& from) { Struct{from.*Member::pointer..., {}}; };
}

// Calls visit(name, member) for each member. The name has no "is_" prefix, as in the HTTP API.
template <Described Struct>
void for_each_member(auto& object, auto visit) {
  using Members = boost::describe::describe_members<Struct, boost::describe::mod_public>;
  static_assert(lists_every_member<Struct>(Members()),
                "BOOST_DESCRIBE_STRUCT must list every member of this struct, in order.");
  boost::mp11::mp_for_each<Members>([&](auto member) {
    const std::string_view name = member.name;
    visit(name.substr(name.starts_with("is_") ? 3 : 0), object.*member.pointer);
  });
}

}  // namespace coil::server

// Boost.JSON converts numbers, strings, optionals, pairs and containers. These hooks add the rest.
// They are in its namespace so that it finds them for the types of every other namespace.
namespace boost::json {

// Boost's own conversion of a described struct refuses both a missing and an unknown member.
template <coil::server::Described Struct>
Struct tag_invoke(value_to_tag<Struct> /*tag*/, const value& json) {
  const object& members = json.as_object();
  Struct result{};
  coil::server::for_each_member<Struct>(result, [&]<class T>(std::string_view name, T& member) {
    try {
      if (const value* found = members.if_contains(name)) member = value_to<T>(*found);
    } catch (const std::exception& error) {
      throw std::runtime_error(std::string(name) + ": " + error.what());
    }
  });
  return result;
}

template <coil::server::Described Struct>
void tag_invoke(value_from_tag /*tag*/, value& json, const Struct& from) {
  object& members = json.emplace_object();
  coil::server::for_each_member<Struct>(from, [&](std::string_view name, const auto& member) {
    members.emplace(name, value_from(member));
  });
}

// An enum is its number. Boost would write its name, and refuse one that a newer build has added.
template <class Enum>
  requires std::is_enum_v<Enum>
Enum tag_invoke(value_to_tag<Enum> /*tag*/, const value& json) {
  return static_cast<Enum>(json.to_number<std::underlying_type_t<Enum>>());
}

template <class Enum>
  requires std::is_enum_v<Enum>
void tag_invoke(value_from_tag /*tag*/, value& json, Enum from) {
  json = static_cast<std::int64_t>(from);
}

// Bytes are a base64 string.
std::vector<std::uint8_t> tag_invoke(value_to_tag<std::vector<std::uint8_t>> tag,
                                     const value& json);
void tag_invoke(value_from_tag tag, value& json, const std::vector<std::uint8_t>& bytes);

// An address is its usual text.
coil::net::Address tag_invoke(value_to_tag<coil::net::Address> tag, const value& json);
void tag_invoke(value_from_tag tag, value& json, const coil::net::Address& address);

}  // namespace boost::json
