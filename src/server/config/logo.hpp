// The site's logo, read from a host's file or from a data: URL.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace coil::server {

inline constexpr std::size_t kMaxLogoFileBytes = 256 * 1024;
// It leaves room for other edits in the same request.
inline constexpr std::size_t kMaxLogoUrlBytes = 48'000;

// PNG, JPEG or WebP, none of which can hold script.
struct Picture {
  std::string_view media_type;  // as its first bytes say, whatever its name claims
  std::string bytes;
  std::string hash;
};

bool is_data_url(std::string_view text);
std::optional<Picture> picture_in_data_url(std::string_view url);
// Throws StartError.
Picture read_logo_file(const std::string& path);
// A path stays as it is. A data: URL becomes a few words, which differ for each picture.
std::string abridged_logo(std::string_view source);

}  // namespace coil::server
