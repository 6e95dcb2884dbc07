// The first admin, made through the link that the terminal shows.
#include "server/accounts/user_admin.hpp"
#include "server/admin/setup_link.hpp"
#include "server/api/authenticator.hpp"
#include "server/api/response_json.hpp"
#include "server/api/routes.hpp"
#include "server/store/account_search.hpp"
#include "server/words/names.hpp"

namespace coil::server {
namespace {

class SetupRoute {
 public:
  SetupRoute(const SetupLink& link, const Authenticator& authenticator)
      : link_(link), authenticator_(authenticator) {}

  // The host may have signed up as a player already.
  Reply set_up(Call& call) {
    check_link(call);
    const Fields body = call.body();
    const std::string name = account_name(body.text("name"));
    const std::string password = body.text("password");
    if (const std::optional<Account> own = find_account(*call.sql, name)) {
      const Step promote = [this, id = own->id](Call& verified) {
        return become_admin(verified, [&](UserAdmin& shell) {
          return AccountWithCode{shell.set_admin(id, true), ""};
        });
      };
      return authenticator_.with_password(call, *own, password, promote);
    }
    return hashing([=, this](Call& queued) {
      return become_admin(queued,
                          [&](UserAdmin& shell) { return shell.create(name, password, true); });
    });
  }

 private:
  void check_link(const Call& call) const {
    const std::string token = call.body().text("token");
    if (has_admin_besides(*call.sql, 0) || !link_.accepts(token)) {
      throw Refusal(403, "setup_over", "This set-up link is wrong, or has been used.");
    }
  }

  Reply become_admin(Call& call, const std::function<AccountWithCode(UserAdmin&)>& make) {
    const std::lock_guard lock(mutex_);
    check_link(call);
    UserAdmin shell(*call.sql, "");
    auto [account, code] = make(shell);
    Transaction transaction(*call.sql);
    // An account that was imported, or made at the shell, has none yet.
    if (account.recovery_hash.empty()) {
      account = unchanged_account(*call.sql, account);
      code = issue_recovery_code(account);
      save_account(*call.sql, account);
    }
    authenticator_.commit_with_login(call, transaction, account);
    boost::json::object answer = own_account_json(*call.sql, account);
    if (!code.empty()) answer["recovery_code"] = code;
    return json_response(200, answer);
  }

  const SetupLink& link_;
  const Authenticator& authenticator_;
  std::mutex mutex_;
};

}  // namespace

RouteList setup_routes(const SetupLink& link, const Authenticator& authenticator) {
  const auto route = std::make_shared<SetupRoute>(link, authenticator);
  return {{"POST", "/api/setup", Access::kAnyone, std::bind_front(&SetupRoute::set_up, route)}};
}

}  // namespace coil::server
