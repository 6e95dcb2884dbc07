#include "server/admin/account_moderation.hpp"

#include "server/accounts/user_admin.hpp"
#include "server/cluster/messages.hpp"

namespace coil::server {

Account AccountModeration::suspend(Sql& sql, const Actor& actor, AccountId id, UnixTime until,
                                   std::string_view reason) {
  Account account = UserAdmin(sql, actor).suspend(id, until, reason);
  disqualify(id);
  reconciler_.run_everywhere(sql);
  return account;
}

void AccountModeration::purge_deleted(AccountId id) {
  disqualify(id);
  cluster_.do_everywhere(ChatDeleted{.account = id});
}

void AccountModeration::disqualify(AccountId id) {
  cluster_.do_everywhere(Disqualified{id});
}

}  // namespace coil::server
