#include "server/api/profile_page.hpp"

namespace coil::server {
namespace {

Reply serve_profile_page(const SiteFiles& files, Call& call) {
  const auto account = find_account(*call.sql, profile_in_link(call.request.target));
  if (!account || account->suspended(unix_now())) {
    throw Refusal(404, "player_not_found", "No account has this name.");
  }
  return files.serve_profile(account->name, call.request, call.caller, *call.config);
}

}  // namespace

bool may_preview_profile(const Request& request, const Settings& settings) {
  return settings.access.join_code.text.empty() && !profile_in_link(request.target).empty();
}

Route profile_page_route(const SiteFiles& files) {
  return {"GET", "/", Access::kAnyone, bind_parts(serve_profile_page, files)};
}

}  // namespace coil::server
