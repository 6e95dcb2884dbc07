// What nodes send each other, as JSON. A struct is described once, by a `fields` function that
// names its members. One that is missing keeps its default and one that is unknown is ignored, so
// that two releases can run side by side.
#pragma once

#include <concepts>
#include <optional>
#include <ranges>
#include <string>

#include <boost/json/value.hpp>

#include "net/address.hpp"

namespace coil::server {

using Wire = boost::json::value;

// Texts may hold any bytes.
std::string wire_text(const Wire& wire);
// Throws for what is not JSON.
Wire parse_wire(std::string_view text);

template <class Value>
concept Optional = std::same_as<Value, std::optional<typename Value::value_type>>;

template <class Value>
Wire to_wire(const Value& value) {
  if constexpr (std::is_enum_v<Value>) {
    return static_cast<int>(value);
  } else if constexpr (std::integral<Value> || std::same_as<Value, std::string>) {
    return Wire(value);
  } else if constexpr (std::same_as<Value, net::Address>) {
    return Wire(value.text());
  } else if constexpr (Optional<Value>) {
    return value ? to_wire(*value) : Wire();
  } else if constexpr (std::ranges::range<Value>) {
    boost::json::array items;
    for (const auto& item : value) {
      items.push_back(to_wire(item));
    }
    return items;
  } else if constexpr (requires { value.second; }) {
    return boost::json::array{to_wire(value.first), to_wire(value.second)};
  } else {
    boost::json::object members;
    if constexpr (!std::is_empty_v<Value>) {
      // One function both reads and writes, so it takes a reference that is not written to here.
      fields([&](const char* name, const auto& member) { members[name] = to_wire(member); },
             const_cast<Value&>(value));
    }
    return members;
  }
}

// Throws for a value of the wrong kind.
template <class Value>
void read_wire(const Wire& wire, Value& value) {
  if constexpr (std::is_enum_v<Value>) {
    value = static_cast<Value>(wire.to_number<std::underlying_type_t<Value>>());
  } else if constexpr (std::same_as<Value, bool>) {
    value = wire.as_bool();
  } else if constexpr (std::integral<Value>) {
    value = wire.to_number<Value>();
  } else if constexpr (std::same_as<Value, std::string>) {
    value = std::string_view(wire.as_string());
  } else if constexpr (std::same_as<Value, net::Address>) {
    value = net::Address::parse(wire.as_string()).value();
  } else if constexpr (Optional<Value>) {
    value.reset();
    if (!wire.is_null()) read_wire(wire, value.emplace());
  } else if constexpr (requires { typename Value::mapped_type; }) {
    for (const Wire& item : wire.as_array()) {
      read_wire(item.at(1), value[std::string(item.at(0).as_string())]);
    }
  } else if constexpr (std::ranges::range<Value>) {
    value.clear();
    for (const Wire& item : wire.as_array()) {
      read_wire(item, value.emplace_back());
    }
  } else if constexpr (requires { value.second; }) {
    read_wire(wire.at(0), value.first);
    read_wire(wire.at(1), value.second);
  } else if constexpr (!std::is_empty_v<Value>) {
    fields(
        [&](const char* name, auto& member) {
          if (const Wire* found = wire.as_object().if_contains(name)) read_wire(*found, member);
        },
        value);
  }
}

template <class Value>
Value from_wire(const Wire& wire) {
  Value value{};
  read_wire(wire, value);
  return value;
}

// Nothing for a value of the wrong kind, such as the null with which a node answers a question that
// it does not know.
template <class Value>
std::optional<Value> try_from_wire(const Wire& wire) try {
  return std::optional<Value>(std::in_place, from_wire<Value>(wire));
} catch (const std::exception&) {
  return std::nullopt;
}

}  // namespace coil::server
