// Writes the host's name and logo into the web client's files, as they are served.
#pragma once

#include <optional>

#include "server/config/live_config.hpp"
#include "server/http/caller.hpp"
#include "server/http/link_preview.hpp"

namespace coil::server {

class SiteFiles {
 public:
  // The files must outlive it.
  explicit SiteFiles(const WebFiles& files) : files_(files), previews_(files) {}

  // Null if there is no such file.
  std::optional<Response> serve(std::string_view path, const Request& request, const Caller& caller,
                                const LiveConfig::Snapshot& config) const;
  // The game's page, with the preview of that account's profile.
  Response serve_profile(std::string_view account_name, const Request& request,
                         const Caller& caller, const LiveConfig::Snapshot& config) const;

 private:
  Response serve_page(const LinkPreview& preview, const Request& request, const Caller& caller,
                      const LiveConfig::Snapshot& config) const;

  const WebFiles& files_;
  LinkPreviews previews_;
};

}  // namespace coil::server
