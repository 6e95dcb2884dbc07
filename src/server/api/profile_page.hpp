// The page at ?profile=NAME. Its preview names the player only if there is such an account, so that
// a link cannot put words of its own in the site's preview.
#pragma once

#include "server/api/call.hpp"
#include "server/http/site_files.hpp"

namespace coil::server {

// False on a server with a join code, which guards even whether an account exists.
bool may_preview_profile(const Request& request, const Settings& settings);
// It refuses a link whose player has no preview. The files must outlive it.
Route profile_page_route(const SiteFiles& files);

}  // namespace coil::server
