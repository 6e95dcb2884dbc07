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

  const std::string& source() const { return source_; }

 private:
  std::string source_;
};

}  // namespace coil::wasm
