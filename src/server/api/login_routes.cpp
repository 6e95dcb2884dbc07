// Signing up, logging in, recovering an account, and logging out.
#include "server/accounts/passwords.hpp"
#include "server/accounts/skin_json.hpp"
#include "server/accounts/token_admin.hpp"
#include "server/accounts/user_admin.hpp"
#include "server/api/access_checks.hpp"
#include "server/api/authenticator.hpp"
#include "server/api/join_code_gate.hpp"
#include "server/api/response_json.hpp"
#include "server/api/routes.hpp"
#include "server/base/secrets.hpp"
#include "server/cluster/messages.hpp"
#include "server/words/generated_names.hpp"
#include "server/words/names.hpp"

namespace coil::server {
namespace {

// With an id of 0 if there is none.
Account named_account(const Call& call, const Fields& body) {
  const auto name = clean_line(body.text("name"), kMaxBodyBytes);
  const auto* text = std::get_if<std::string>(&name);
  return text == nullptr ? Account() : find_account(*call.sql, *text).value_or(Account());
}

Response with_code(Sql& sql, const Account& account, std::string_view recovery_code) {
  boost::json::object answer = own_account_json(sql, account);
  answer["recovery_code"] = recovery_code;
  return json_response(200, answer);
}

Reply sign_up(const Authenticator& authenticator, SharedLimits& limits, Call& call) {
  if (!call.settings.access.sign_ups) throw Refusal(403, "sign_ups_closed", "Sign-ups are closed.");
  check_not_banned(call);
  const Fields body = call.body();
  const std::string password = body.text("password");
  Account account{.id = random_id(), .name = account_name(body.text("name"))};
  account.skin =
      skin_json(body.has("skin") ? read_skin(body["skin"]) : match::random_skin(random_number()));
  if (!call.settings.access.own_names && !is_generated_name(account.name)) {
    throw Refusal(400, "name_not_generated", "This server allows only names that it has offered.");
  }
  check_words(call, account.name);
  check_new_password(password);
  check_name_is_free(*call.sql, account.name);
  if (!limits.allows_sign_up(call.caller.address)) {
    refuse_over_limit(call, "limits.sign_ups_per_hour");
  }

  return hashing([=, &authenticator, &limits](Call& queued) mutable {
    if (!limits.count_sign_up(queued.caller.address)) {
      refuse_over_limit(queued, "limits.sign_ups_per_hour");
    }
    account.password_hash = hash_password(password);
    account.created_at = unix_now();
    const std::string code = issue_recovery_code(account);
    Transaction transaction(*queued.sql);
    check_name_is_free(*queued.sql, account.name);
    add_account(*queued.sql, account);
    authenticator.commit_with_login(queued, transaction, account);
    return with_code(*queued.sql, account, code);
  });
}

Reply log_in(const Authenticator& authenticator, Call& call) {
  const Fields body = call.body();
  const std::string password = body.text("password");
  const Account checked = named_account(call, body);
  return authenticator.with_password(call, checked, password, [=, &authenticator](Call& verified) {
    const bool imported = is_bcrypt_hash(checked.password_hash);
    const std::string hash = imported ? hash_password(password) : checked.password_hash;
    Transaction transaction(*verified.sql);
    Account account = unchanged_account(*verified.sql, checked);
    account.password_hash = hash;
    if (imported) save_account(*verified.sql, account);
    authenticator.commit_with_login(verified, transaction, account);
    return json_response(200, own_account_json(*verified.sql, account));
  });
}

// The code is used up, and every other login and every API token ends.
Reply recover(const Authenticator& authenticator, Cluster& cluster, Call& call) {
  const Fields body = call.body();
  const std::string password = body.text("password");
  check_new_password(password);
  const Account checked = named_account(call, body);
  // A code is too long to guess, so nobody's wrong tries need stand in the owner's way.
  if (!is_recovery_code(checked, body.text("code"))) {
    throw Refusal(401, "wrong_code", "The name or the recovery code is wrong.");
  }

  return hashing([=, &authenticator, &cluster](Call& queued) {
    const std::string hash = hash_password(password);
    Transaction transaction(*queued.sql);
    Account account = unchanged_account(*queued.sql, checked);
    account.password_hash = hash;
    const std::string code = issue_recovery_code(account);
    save_account(*queued.sql, account);
    end_logins(*queued.sql, account.id);
    revoke_tokens_of(*queued.sql, account.name, account.id);
    authenticator.commit_with_login(queued, transaction, account);
    cluster.do_everywhere(LoggedOut{account.id});
    return with_code(*queued.sql, account, code);
  });
}

Reply log_out(Cluster& cluster, Call& call) {
  const bool everywhere = !call.request.body.empty() && call.body().flag("everywhere");
  if (everywhere && !call.account) throw not_logged_in();
  // Even if the database then fails, the next person at this browser is not logged in.
  call.set_login_cookie("");
  if (!call.login) return empty_response();
  const AccountId account = call.login->account;
  everywhere ? end_logins(*call.sql, account, call.browser)
             : end_login(*call.sql, call.login->token_hash);
  cluster.do_everywhere(LoggedOut{account, everywhere ? "" : call.browser});
  return empty_response();
}

}  // namespace

RouteList login_routes(const JoinCodeGate& gate, const Authenticator& authenticator,
                       SharedLimits& limits, Cluster& cluster) {
  return {
      {"POST", "/api/accounts", Access::kAnyone,
       gate.guard(bind_parts(sign_up, authenticator, limits))},
      {"POST", "/api/login", Access::kAnyone, bind_parts(log_in, authenticator)},
      {"POST", "/api/recover", Access::kAnyone, bind_parts(recover, authenticator, cluster)},
      {"POST", "/api/logout", Access::kAnyone, bind_parts(log_out, cluster)},
  };
}

}  // namespace coil::server
