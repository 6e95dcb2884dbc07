// The first admin, made through the link that the terminal shows.
#include "server/accounts/user_admin.hpp"
#include "server/api/credentials.hpp"
#include "server/api/response_json.hpp"
#include "server/api/routes.hpp"
#include "server/node/services.hpp"
#include "server/store/user_lists.hpp"
#include "server/words/names.hpp"

namespace coil::server {
namespace {

void check_link(const Call& call) {
  const std::string token = call.body().text("token");
  if (has_admin_besides(*call.sql, 0) || !call.services.setup_link.accepts(token)) {
    throw Refusal(403, "setup_over", "This set-up link is wrong, or has been used.");
  }
}

Reply become_admin(std::mutex& turn, Call& call,
                   const std::function<AccountWithCode(UserAdmin&)>& make) {
  const std::lock_guard lock(turn);
  check_link(call);
  UserAdmin shell(*call.sql, "");
  auto [account, code] = make(shell);
  Transaction transaction(*call.sql);
  // An account that was imported, or made at the shell, has none yet.
  if (account.recovery_hash.empty()) {
    account = unchanged_account(*call.sql, account);
    code = give_recovery_code(account);
    save_account(*call.sql, account);
  }
  commit_with_login(call, transaction, account);
  boost::json::object answer = own_json(*call.sql, account);
  if (!code.empty()) answer["recovery_code"] = code;
  return json_response(200, answer);
}

// The host may have signed up as a player already.
Reply set_up(const std::shared_ptr<std::mutex>& turn, Call& call) {
  check_link(call);
  const Fields body = call.body();
  const std::string name = account_name(body.text("name"));
  const std::string password = body.text("password");
  if (const std::optional<Account> own = find_account(*call.sql, name)) {
    return with_password(call, *own, password, [turn, id = own->id](Call& proven) {
      return become_admin(*turn, proven, [&](UserAdmin& shell) {
        return AccountWithCode{shell.set_admin(id, true), ""};
      });
    });
  }
  return hashing([=](Call& waited) {
    return become_admin(*turn, waited,
                        [&](UserAdmin& shell) { return shell.create(name, password, true); });
  });
}

}  // namespace

RouteList setup_routes() {
  return {{"POST", "/api/setup", Access::kAnyone,
           std::bind_front(set_up, std::make_shared<std::mutex>())}};
}

}  // namespace coil::server
