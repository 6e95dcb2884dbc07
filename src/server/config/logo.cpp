#include "server/config/logo.hpp"

#include <fmt/core.h>

#include "server/base/base64.hpp"
#include "server/base/files.hpp"
#include "server/base/secrets.hpp"
#include "server/base/start_error.hpp"
#include "server/base/text.hpp"

namespace coil::server {
namespace {

std::string_view picture_type_of(std::string_view bytes) {
  if (bytes.starts_with("\x89PNG\r\n\x1a\n")) return "image/png";
  if (bytes.starts_with("\xff\xd8\xff")) return "image/jpeg";
  const bool is_riff = bytes.starts_with("RIFF") && bytes.size() > 12;
  return is_riff && bytes.substr(8, 4) == "WEBP" ? "image/webp" : "";
}

std::string short_hash(std::string_view bytes) {
  return digest(bytes).substr(0, 12);
}

std::optional<Picture> picture_of(std::string bytes) {
  const std::string_view type = picture_type_of(bytes);
  if (type.empty()) return std::nullopt;
  std::string hash = short_hash(bytes);
  return Picture{type, std::move(bytes), std::move(hash)};
}

}  // namespace

bool is_data_url(std::string_view text) {
  return text.starts_with("data:");
}

std::optional<Picture> picture_in_data_url(std::string_view url) try {
  constexpr std::string_view kBeforeBytes = ";base64,";
  const std::size_t found = url.find(kBeforeBytes);
  if (!is_data_url(url) || url.size() > kMaxLogoUrlBytes || found == std::string_view::npos) {
    return std::nullopt;
  }
  return picture_of(from_base64(url.substr(found + kBeforeBytes.size())));
} catch (const std::runtime_error&) {
  return std::nullopt;
}

Picture read_logo_file(const std::string& path) {
  if (auto picture = picture_of(read_bytes(path, "site.logo file", kMaxLogoFileBytes))) {
    return std::move(*picture);
  }
  throw StartError(fmt::format(
      "site.logo: {} is not a PNG, JPEG or WebP picture. Convert it, or choose it in the console.",
      in_quotes(path)));
}

std::string abridged_logo(std::string_view source) {
  if (!is_data_url(source)) return std::string(source);
  return fmt::format("(picture {}, {} bytes)", short_hash(source), source.size());
}

}  // namespace coil::server
