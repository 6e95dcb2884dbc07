// The address at which players reach the server through a proxy.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace coil::server {

struct PublicUrl {
  std::string origin;  // as a browser sends it: "https://example.org". Empty when not set.
  std::string prefix;  // "/games/snake", or empty

  static std::optional<PublicUrl> parse(std::string_view text);

  bool uses_tls() const { return origin.starts_with("https:"); }
  std::string text() const { return origin.empty() ? "" : origin + prefix + '/'; }
};

}  // namespace coil::server
