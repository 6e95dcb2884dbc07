#include "server/config/public_url.hpp"

#include <charconv>
#include <cstdint>

#include <boost/url/parse.hpp>

#include "server/base/text.hpp"

namespace coil::server {

std::optional<PublicUrl> PublicUrl::parse(std::string_view text) {
  if (text.empty()) return PublicUrl{};
  const auto url = boost::urls::parse_absolute_uri(text);
  if (!url || url->encoded_host().empty() || url->has_userinfo() || url->has_query()) {
    return std::nullopt;
  }
  const std::string scheme = lower_case(url->scheme());
  if (scheme != "http" && scheme != "https") return std::nullopt;

  PublicUrl result{.origin = scheme + "://" + lower_case(std::string(url->encoded_host()))};
  if (url->has_port()) {
    // Boost 1.81's port_number() wraps some numbers that are too large, such as 99999.
    const std::string_view digits = url->port();
    std::uint16_t port = 0;
    std::from_chars(digits.begin(), digits.end(), port);
    if (port == 0) return std::nullopt;
    if (port != (result.uses_tls() ? 443 : 80)) result.origin += ':' + std::to_string(port);
  }
  const std::string path(url->encoded_path());
  for (const std::string_view segment : split(path, "/")) {
    // A semicolon would end the cookie's Path, and browsers never send the dots.
    if (segment.find(';') != std::string_view::npos || segment == "." || segment == "..") {
      return std::nullopt;
    }
    result.prefix.append("/").append(segment);
  }
  return result;
}

}  // namespace coil::server
