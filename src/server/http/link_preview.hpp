// What a chat program shows of a link to the site.
#pragma once

#include <map>
#include <optional>
#include <string>

#include "server/config/settings.hpp"
#include "server/http/web_files.hpp"

namespace coil::server {

struct LinkPreview {
  std::string site_name;
  std::string title;
  std::string description;
  // What follows the site's address in the link. Null if the link holds a code or a key.
  std::optional<std::string> query;
};

// Words previews in English, with the texts of the web client.
class LinkPreviews {
 public:
  explicit LinkPreviews(const WebFiles& files);

  // It looks nothing up, so a right code and a wrong one get the same preview.
  LinkPreview of_link(const SiteSettings& site, std::string_view target) const;
  LinkPreview of_profile(const SiteSettings& site, std::string_view account_name) const;
  std::string tagline(const SiteSettings& site) const;

 private:
  std::string name(const SiteSettings& site) const;
  std::string text(std::string_view key, std::string_view site = "",
                   std::string_view account_name = "") const;

  std::map<std::string_view, std::string> english_;
};

// The account's name in a link to a profile, unchecked. Empty for any other link.
std::string profile_in_link(std::string_view target);

}  // namespace coil::server
