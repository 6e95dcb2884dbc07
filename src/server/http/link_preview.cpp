#include "server/http/link_preview.hpp"

#include <algorithm>
#include <array>

#include <boost/json/parse.hpp>
#include <boost/url/encode.hpp>
#include <boost/url/parse.hpp>
#include <boost/url/rfc/unreserved_chars.hpp>

namespace coil::server {
namespace {

constexpr auto kPreviewTextKeys = std::to_array<std::string_view>(
    {"title", "menu.tagline", "site.preview.invite", "site.preview.invite_about",
     "site.preview.replay", "site.preview.replay_about", "site.preview.profile",
     "site.preview.profile_about"});

std::string link_parameter(std::string_view target, std::string_view name) {
  const auto url = boost::urls::parse_origin_form(target);
  if (!url) return {};
  for (const auto& parameter : url->params()) {
    if (parameter.key == name) return parameter.value;
  }
  return {};
}

}  // namespace

LinkPreviews::LinkPreviews(const WebFiles& files) {
  const std::string_view file = files.find_asset("en", ".json");
  if (file.empty()) return;
  const boost::json::value texts = boost::json::parse(file);
  for (const std::string_view key : kPreviewTextKeys) {
    std::string pointer = '/' + std::string(key);
    std::ranges::replace(pointer, '.', '/');
    english_[key] = texts.at_pointer(pointer).as_string();
  }
}

LinkPreview LinkPreviews::of_link(const SiteSettings& site, std::string_view target) const {
  const std::string site_name = name(site);
  if (!link_parameter(target, "replay").empty()) {
    return {site_name, text("site.preview.replay", site_name), text("site.preview.replay_about")};
  }
  if (!link_parameter(target, "room").empty()) {
    return {site_name, text("site.preview.invite", site_name), text("site.preview.invite_about")};
  }
  LinkPreview front_page{site_name, site_name, tagline(site)};
  if (target.find('?') == std::string_view::npos) front_page.query = "";
  return front_page;
}

LinkPreview LinkPreviews::of_profile(const SiteSettings& site,
                                     std::string_view account_name) const {
  const std::string site_name = name(site);
  return {site_name, text("site.preview.profile", site_name, account_name),
          text("site.preview.profile_about"),
          "?profile=" + boost::urls::encode(account_name, boost::urls::unreserved_chars)};
}

std::string LinkPreviews::tagline(const SiteSettings& site) const {
  return site.tagline.text.empty() ? text("menu.tagline") : site.tagline.text;
}

std::string LinkPreviews::name(const SiteSettings& site) const {
  return site.name.text.empty() ? text("title") : site.name.text;
}

// In one pass, so that a name which looks like a placeholder stays as it is.
std::string LinkPreviews::text(std::string_view key, std::string_view site,
                               std::string_view account_name) const {
  const auto found = english_.find(key);
  if (found == english_.end()) return {};
  std::string filled;
  for (std::string_view rest = found->second; !rest.empty();) {
    const bool is_site = rest.starts_with("{{site}}");
    if (is_site || rest.starts_with("{{name}}")) {
      filled += is_site ? site : account_name;
      rest.remove_prefix(rest.find("}}") + 2);
    } else {
      filled += rest.front();
      rest.remove_prefix(1);
    }
  }
  return filled;
}

std::string profile_in_link(std::string_view target) {
  return link_parameter(target, "profile");
}

}  // namespace coil::server
