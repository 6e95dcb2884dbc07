#include "server/http/web_files.hpp"

#include <algorithm>
#include <array>
#include <charconv>

#include "server/base/secrets.hpp"
#include "server/base/text.hpp"
#include "server/http/gzip.hpp"

namespace coil::server {
namespace {

struct Encoding {
  std::string_view name;
  std::string_view suffix;
};

constexpr std::string_view kCachedForever = "public, max-age=31536000, immutable";
constexpr std::string_view kCheckedEachTime = "no-cache";

// The smallest first, which wins a tie.
constexpr auto kEncodings = std::to_array<Encoding>({{"br", ".br"}, {"gzip", ".gz"}});

constexpr auto kMediaTypes = std::to_array<std::pair<std::string_view, std::string_view>>({
    {".css", "text/css; charset=utf-8"},
    {".html", "text/html; charset=utf-8"},
    {".ico", "image/x-icon"},
    {".jpg", "image/jpeg"},
    {".js", "text/javascript; charset=utf-8"},
    {".json", "application/json"},
    {".png", "image/png"},
    {".svg", "image/svg+xml"},
    {".txt", "text/plain; charset=utf-8"},
    {".wasm", "application/wasm"},
    {".webmanifest", "application/manifest+json"},
    {".webp", "image/webp"},
    {".woff2", "font/woff2"},
});

std::string_view media_type(std::string_view path) {
  for (const auto& [extension, type] : kMediaTypes) {
    if (path.ends_with(extension)) return type;
  }
  return "application/octet-stream";
}

// The q that Accept-Encoding gives an encoding, by name or else by "*". 0 refuses it.
double quality_of(std::string_view encoding, std::string_view accepted) {
  double quality_of_any = 0;
  for (const std::string_view item : split(accepted, ",")) {
    double quality = 1;
    if (const std::size_t found = item.find("q="); found != std::string_view::npos) {
      std::from_chars(item.data() + found + 2, item.data() + item.size(), quality);
    }
    const std::string_view name = trimmed(item.substr(0, item.find(';')));
    if (name == encoding) return quality;
    if (name == "*") quality_of_any = quality;
  }
  return quality_of_any;
}

bool client_has(std::string_view tag, const Request& request) {
  // A proxy may have weakened the tag with "W/".
  return std::ranges::any_of(split(request.header("if-none-match"), ","),
                             [&](auto known) { return known == "*" || known.ends_with(tag); });
}

// Its status is 304 if the client has the file, and otherwise it still needs its body.
Response file_head(std::string_view type, std::string_view hash, std::string_view encoding,
                   const Request& request, std::string_view caching) {
  const std::string tag = '"' + std::string(hash) + '"';
  Response response{.headers = {
                        {"Cache-Control", std::string(caching)},
                        {"ETag", tag},
                        {"Vary", "Accept-Encoding"},
                    }};
  if (client_has(tag, request)) {
    response.status = 304;
    return response;
  }
  response.headers.emplace_back("Content-Type", type);
  if (!encoding.empty()) response.headers.emplace_back("Content-Encoding", encoding);
  return response;
}

}  // namespace

WebFiles::WebFiles(std::span<const WebFile> files) {
  for (const WebFile& file : files) {
    files_[file.path] = file;
  }
}

std::string_view WebFiles::find_asset(std::string_view name, std::string_view extension) const {
  const std::string start = "/assets/" + std::string(name) + '-';
  for (const auto& [path, file] : files_) {
    if (path.starts_with(start) && path.ends_with(extension)) return file.bytes;
  }
  return {};
}

std::string WebFiles::release() const {
  std::string hashes;
  for (const auto& [path, file] : files_) {
    hashes += file.hash;
  }
  return digest(hashes).substr(0, 12);
}

Response WebFiles::serve(std::string_view path, const Request& request) const {
  const std::string accepted = lower_case(request.header("accept-encoding"));
  const WebFile* file = &files_.at(path);
  std::string_view encoding;
  double best_quality = 0;
  for (const auto& [name, suffix] : kEncodings) {
    const auto compressed = files_.find(std::string(path).append(suffix));
    const double quality = quality_of(name, accepted);
    if (compressed != files_.end() && quality > best_quality) {
      file = &compressed->second;
      encoding = name;
      best_quality = quality;
    }
  }

  Response response = file_head(media_type(path), file->hash, encoding, request,
                                path.starts_with("/assets/") ? kCachedForever : kCheckedEachTime);
  if (response.status == 200) response.body = file->bytes;
  return response;
}

Response WebFiles::serve_rewritten(std::string_view path, std::string text,
                                   const Request& request) const {
  if (text == bytes(path)) return serve(path, request);
  const bool packs = quality_of("gzip", lower_case(request.header("accept-encoding"))) > 0;
  Response response = file_head(media_type(path), digest(text) + (packs ? "-gzip" : ""),
                                packs ? "gzip" : "", request, kCheckedEachTime);
  if (response.status == 200) response.body = packs ? gzip(text) : std::move(text);
  return response;
}

Response serve_picture(std::string_view type, std::string_view hash, std::string bytes,
                       const Request& request) {
  Response response = file_head(type, hash, "", request, kCheckedEachTime);
  if (response.status == 200) response.body = std::move(bytes);
  return response;
}

}  // namespace coil::server
