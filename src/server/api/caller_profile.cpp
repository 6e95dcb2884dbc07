#include "server/api/caller_profile.hpp"

#include "server/accounts/skin_json.hpp"
#include "server/api/access_checks.hpp"
#include "server/base/secrets.hpp"
#include "server/words/generated_names.hpp"
#include "server/words/names.hpp"

namespace coil::server {

match::Profile caller_profile(const Call& call, const Fields& body) {
  check_may_play(call);
  match::Profile profile;
  if (const std::optional<Account>& account = call.account) {
    profile = {.name = account->name, .skin = stored_skin(account->skin), .account = true};
  } else {
    profile = {guest_name(body.text("name")), match::random_skin(random_number())};
    if (!call.settings.access.own_names && !is_generated_name(profile.name)) {
      profile.name = free_generated_name(*call.sql);
    }
    check_words(call, profile.name);
    if (find_lookalike(*call.sql, profile.name) != 0) {
      throw Refusal(409, "name_reserved", "That name, or one like it, belongs to an account.");
    }
  }
  if (body.has("skin")) profile.skin = read_skin(body["skin"]);
  return profile;
}

}  // namespace coil::server
