// Writes C++ constants, enums and struct layouts as TypeScript.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include <boost/describe.hpp>
#include <boost/mp11/algorithm.hpp>

#include "wasm/json.hpp"

namespace coil::wasm {

// "camera_x" gives "cameraX".
inline std::string camel_case(std::string_view name) {
  std::string result;
  for (std::size_t i = 0; i < name.size(); ++i) {
    result += name[i] == '_' ? static_cast<char>(name[++i] - 'a' + 'A') : name[i];
  }
  return result;
}

// "kHitWall" gives "hit_wall".
inline std::string enumerator_key(std::string_view name) {
  std::string result;
  for (const char c : name.substr(1)) {
    const bool upper = c >= 'A' && c <= 'Z';
    if (upper && !result.empty()) result += '_';
    result += upper ? static_cast<char>(c - 'A' + 'a') : c;
  }
  return result;
}

template <class Struct, template <class...> class List, class... Member>
constexpr std::size_t bytes_of(List<Member...> /*members*/) {
  return (sizeof(std::declval<Struct>().*Member::pointer) + ...);
}

class TypeScriptModule {
 public:
  void line(std::string_view text) { source_.append(text).append("\n"); }

  void constant(std::string_view name, const std::string& json) {
    line("export const " + std::string(name) + " = " + json + " as const;");
  }

  void number(std::string_view name, std::int64_t value) { constant(name, std::to_string(value)); }

  void numbers(std::string_view name, const auto& values) {
    constant(name, json_list(values, [](auto value) { return std::to_string(value); }));
  }

  void texts(std::string_view name, const auto& values) {
    constant(name, json_list(values, json_text));
  }

  // The keys of a described enum's enumerators, each at the index of its value.
  template <class Enum>
  void enumerators(std::string_view name) {
    using Enumerators = boost::describe::describe_enumerators<Enum>;
    std::vector<std::string> keys(boost::mp11::mp_size<Enumerators>::value);
    boost::mp11::mp_for_each<Enumerators>([&](auto enumerator) {
      keys.at(static_cast<std::size_t>(enumerator.value)) = enumerator_key(enumerator.name);
    });
    texts(name, keys);
  }

  // The offset of each field of a described struct, and its size, counted in floats. A field is a
  // float or an array of them.
  template <class Struct>
  void layout(std::string_view name) {
    using Members = boost::describe::describe_members<Struct, boost::describe::mod_public>;
    static_assert(bytes_of<Struct>(Members()) == sizeof(Struct),
                  "describe every field of the struct");
    constexpr std::size_t kSize = sizeof(Struct) / sizeof(float);
    const Struct sample{};
    JsonObject offsets;
    boost::mp11::mp_for_each<Members>([&](auto member) {
      const auto* field = reinterpret_cast<const float*>(&(sample.*member.pointer));
      offsets.number(camel_case(member.name), field - reinterpret_cast<const float*>(&sample));
    });
    constant(name, offsets.number("size", kSize).json());
  }

  const std::string& source() const { return source_; }

 private:
  std::string source_;
};

}  // namespace coil::wasm
