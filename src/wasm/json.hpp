// Writes the little JSON that events need. A library would be several times the module's size.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace coil::wasm {

inline std::string json_text(std::string_view text) {
  constexpr std::string_view kHex = "0123456789abcdef";
  std::string json = "\"";
  for (const char c : text) {
    if (c == '"' || c == '\\' || (c >= 0 && c < ' ')) {
      json += {'\\', 'u', '0', '0', kHex[c / 16], kHex[c % 16]};
    } else {
      json += c;
    }
  }
  return json + '"';
}

template <class Range, class ToJson>
std::string json_list(const Range& items, ToJson&& to_json) {
  std::string json = "[";
  for (const auto& item : items) {
    if (json.size() > 1) json += ',';
    json += to_json(item);
  }
  return json + ']';
}

class JsonObject {
 public:
  JsonObject& raw(std::string_view key, std::string_view json) {
    if (!members_.empty()) members_ += ',';
    members_.append(json_text(key)).append(":").append(json);
    return *this;
  }
  JsonObject& text(std::string_view key, std::string_view value) {
    return raw(key, json_text(value));
  }
  JsonObject& number(std::string_view key, std::int64_t value) {
    return raw(key, std::to_string(value));
  }
  JsonObject& flag(std::string_view key, bool value) { return raw(key, value ? "true" : "false"); }

  std::string json() const { return '{' + members_ + '}'; }

 private:
  std::string members_;
};

}  // namespace coil::wasm
