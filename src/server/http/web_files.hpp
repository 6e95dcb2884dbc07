// Serves the web client from memory, compressed ahead of time.
#pragma once

#include <map>
#include <span>
#include <string_view>

#include "server/http/message.hpp"

namespace coil::server {

struct WebFile {
  std::string_view path;  // "/index.html". "/index.html.br" and ".gz" are its compressed forms.
  std::string_view hash;
  std::string_view bytes;
};

// The files in this program. cmake/embed_web.cmake writes the definition.
std::span<const WebFile> embedded_web_files();

class WebFiles {
 public:
  explicit WebFiles(std::span<const WebFile> files);

  bool has(std::string_view path) const { return files_.contains(path); }
  std::string_view bytes(std::string_view path) const { return files_.at(path).bytes; }
  // The bytes of /assets/NAME-HASH.EXTENSION, or none.
  std::string_view find_asset(std::string_view name, std::string_view extension) const;
  // Differs between any two builds whose files do.
  std::string release() const;
  Response serve(std::string_view path, const Request& request) const;
  // Serves `text` in place of the file.
  Response serve_rewritten(std::string_view path, std::string text, const Request& request) const;

 private:
  std::map<std::string_view, WebFile> files_;
};

// For a picture that is not one of the client's files. `hash` must change whenever it does.
Response serve_picture(std::string_view type, std::string_view hash, std::string bytes,
                       const Request& request);

}  // namespace coil::server
