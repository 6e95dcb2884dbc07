#include "server/http/site_files.hpp"

#include <boost/json/parse.hpp>
#include <boost/json/serialize.hpp>
#include <fmt/format.h>

#include "server/base/base64.hpp"
#include "server/base/secrets.hpp"
#include "server/base/text.hpp"
#include "server/http/security_headers.hpp"

namespace coil::server {
namespace {

constexpr std::string_view kPagePath = "/index.html";
constexpr std::string_view kPreviewPath = "/preview.jpg";
constexpr std::string_view kLogoPath = "/logo";
constexpr std::string_view kIconPath = "/logo-icon.svg";
constexpr std::string_view kMaskablePath = "/logo-maskable.svg";

std::string html_escaped(std::string_view text) {
  std::string html;
  for (const char letter : text) {
    if (std::string_view("&<>\"'").find(letter) == std::string_view::npos) {
      html += letter;
    } else {
      html += fmt::format("&#{};", static_cast<int>(letter));
    }
  }
  return html;
}

// Replaces what is between <!--NAME--> and <!--/NAME-->.
void fill_slot(std::string& html, std::string_view name, std::string_view content) {
  const std::size_t start = html.find(fmt::format("<!--{}-->", name));
  const std::string closing = fmt::format("<!--/{}-->", name);
  const std::size_t end = html.find(closing, start);
  if (end != std::string::npos) html.replace(start, end + closing.size() - start, content);
}

// Nothing for an empty content.
std::string meta_tag(std::string_view name, std::string_view content) {
  if (content.empty()) return {};
  return fmt::format("\n    <meta {}=\"{}\" content=\"{}\">",
                     name.starts_with("og:") ? "property" : "name", name, html_escaped(content));
}

// It is relative, and changes with the picture, because chat programs keep a picture by its URL.
std::string logo_url(const Picture& logo, std::string_view path = kLogoPath) {
  return fmt::format("{}?v={}", path.substr(1), logo.hash);
}

// Empty if the request names no host.
std::string site_address(const Caller& caller, const Settings& settings) {
  if (!settings.public_url.origin.empty()) return settings.public_url.text();
  const auto url = PublicUrl::parse((caller.uses_tls ? "https://" : "http://") + caller.host);
  return url ? url->origin + '/' : "";
}

std::string open_graph_tags(const LinkPreview& preview, const std::string& address,
                            const Picture* logo) {
  std::string tags = meta_tag("og:type", "website") + meta_tag("og:site_name", preview.site_name) +
                     meta_tag("og:title", preview.title) +
                     meta_tag("og:description", preview.description);
  if (preview.query) tags += meta_tag("og:url", address + *preview.query);
  if (logo != nullptr) {
    return tags + meta_tag("og:image", address + logo_url(*logo)) +
           meta_tag("og:image:type", logo->media_type) + meta_tag("twitter:card", "summary");
  }
  return tags + meta_tag("og:image", fmt::format("{}{}", address, kPreviewPath.substr(1))) +
         meta_tag("og:image:width", "1200") + meta_tag("og:image:height", "630") +
         meta_tag("twitter:card", "summary_large_image");
}

// An app's icon must be square, large enough, and no JPEG. This makes one of any logo. A maskable
// one has a background, and keeps the logo inside the circle that every launcher shows.
std::string app_icon(const Picture& logo, bool maskable) {
  const int margin = maskable ? 112 : 0;
  return fmt::format(
      R"(<svg xmlns="http://www.w3.org/2000/svg" width="512" height="512" viewBox="0 0 512 512">)"
      R"({0}<image x="{1}" y="{1}" width="{2}" height="{2}" href="data:{3};base64,{4}"/></svg>)",
      maskable ? R"(<rect width="512" height="512" fill="#0a1024"/>)" : "", margin,
      512 - 2 * margin, logo.media_type, to_base64(logo.bytes));
}

std::string app_manifest(std::string_view built, const SiteSettings& site, const Picture* logo) {
  boost::json::object manifest = boost::json::parse(built).as_object();
  if (!site.name.text.empty()) {
    manifest["name"] = site.name.text;
    manifest["short_name"] = site.name.text;
  }
  if (!site.tagline.text.empty()) manifest["description"] = site.tagline.text;
  if (logo != nullptr) {
    const auto icon = [&](std::string_view path, std::string_view purpose) {
      return boost::json::object{{"src", logo_url(*logo, path)},
                                 {"sizes", "512x512"},
                                 {"type", "image/svg+xml"},
                                 {"purpose", purpose}};
    };
    manifest["icons"] = boost::json::array{icon(kIconPath, "any"), icon(kMaskablePath, "maskable")};
  }
  return boost::json::serialize(manifest);
}

// A browser renews the page that it keeps only when the service worker's bytes change. So the
// worker begins with a hash of all that the page and its headers take from the settings.
std::string service_worker(std::string_view built, const SiteSettings& site, const Picture* logo) {
  const std::string url = logo == nullptr ? "" : logo_url(*logo);
  const std::string written = fmt::format("{}\n{}\n{}\n{}", site.name.text, site.tagline.text, url,
                                          fmt::join(site.embed_origins.origins, " "));
  if (trimmed(written).empty()) return std::string(built);
  return fmt::format(R"(self.site={{revision:"{}",logo:"{}"}};{})", digest(written), url, built);
}

// Some chat programs have the reader's browser load the picture.
Response for_any_site(Response response) {
  response.headers.emplace_back("Cross-Origin-Resource-Policy", "cross-origin");
  return response;
}

}  // namespace

std::optional<Response> SiteFiles::serve(std::string_view path, const Request& request,
                                         const Caller& caller,
                                         const LiveConfig::Snapshot& config) const {
  const SiteSettings& site = config.in_force.settings.site;
  const Picture* logo = config.logo.get();
  if (logo != nullptr && path == kLogoPath) {
    return for_any_site(serve_picture(logo->media_type, logo->hash, logo->bytes, request));
  }
  if (logo != nullptr && (path == kIconPath || path == kMaskablePath)) {
    return serve_picture("image/svg+xml", logo->hash, app_icon(*logo, path == kMaskablePath),
                         request);
  }
  if (!files_.has(path)) return std::nullopt;
  if (path == kPagePath) {
    return serve_page(previews_.of_link(site, request.target), request, caller, config);
  }
  if (path == "/manifest.webmanifest") {
    return files_.serve_rewritten(path, app_manifest(files_.bytes(path), site, logo), request);
  }
  if (path == "/sw.js") {
    return files_.serve_rewritten(path, service_worker(files_.bytes(path), site, logo), request);
  }
  if (path == kPreviewPath) return for_any_site(files_.serve(path, request));
  return files_.serve(path, request);
}

Response SiteFiles::serve_profile(std::string_view account_name, const Request& request,
                                  const Caller& caller, const LiveConfig::Snapshot& config) const {
  return serve_page(previews_.of_profile(config.in_force.settings.site, account_name), request,
                    caller, config);
}

Response SiteFiles::serve_page(const LinkPreview& preview, const Request& request,
                               const Caller& caller, const LiveConfig::Snapshot& config) const {
  const Settings& settings = config.in_force.settings;
  const SiteSettings& site = settings.site;
  const Picture* logo = config.logo.get();
  std::string html(files_.bytes(kPagePath));
  // web/src/ui/site.ts reads application-name, coil:tagline and coil:logo.
  fill_slot(html, "title",
            fmt::format("<title>{}</title>", html_escaped(preview.site_name)) +
                meta_tag("description", previews_.tagline(site)) +
                meta_tag("application-name", site.name.text) +
                meta_tag("coil:tagline", site.tagline.text) +
                meta_tag("coil:logo", logo == nullptr ? "" : logo_url(*logo)) +
                open_graph_tags(preview, site_address(caller, settings), logo));
  if (logo != nullptr) {
    fill_slot(html, "icons",
              fmt::format(R"(<link rel="icon" href="{0}"><link rel="apple-touch-icon" href="{0}">)",
                          logo_url(*logo)));
  }
  Response response = files_.serve_rewritten(kPagePath, std::move(html), request);
  allow_framing(response, site.embed_origins);
  return response;
}

}  // namespace coil::server
