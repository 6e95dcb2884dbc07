// What the owner of an account can do with it.
#include <boost/json/parse.hpp>

#include "server/accounts/passwords.hpp"
#include "server/accounts/skin_json.hpp"
#include "server/accounts/token_admin.hpp"
#include "server/accounts/user_admin.hpp"
#include "server/admin/account_moderation.hpp"
#include "server/api/authenticator.hpp"
#include "server/api/daily_json.hpp"
#include "server/api/response_json.hpp"
#include "server/api/routes.hpp"
#include "server/api/token_json.hpp"
#include "server/base/secrets.hpp"
#include "server/cluster/messages.hpp"
#include "server/store/progress.hpp"

namespace coil::server {
namespace {

Reply show_account(Call& call) {
  return json_response(200, own_account_json(*call.sql, *call.account));
}

Reply change_account(Cluster& cluster, Call& call) {
  const Fields body = call.body();
  Transaction transaction(*call.sql);
  Account account = unchanged_account(*call.sql, *call.account);
  if (body.has("skin")) account.skin = skin_json(read_skin(body["skin"]));
  if (body.has("hides_status")) account.hides_status = body.flag("hides_status");
  save_account(*call.sql, account);
  transaction.commit();
  cluster.do_everywhere(AccountEdited{account.id});
  return json_response(200, own_account_json(*call.sql, account));
}

// Every other login ends, and so does every API token. This login is replaced, and its browser
// keeps its seats.
Reply change_password(const Authenticator& authenticator, Call& call) {
  const Fields body = call.body();
  const std::string password = body.text("new_password");
  check_new_password(password);
  const Account checked = *call.account;
  return authenticator.with_password(
      call, checked, body.text("password"), [=, &authenticator](Call& verified) {
        const std::string hash = hash_password(password);
        Transaction transaction(*verified.sql);
        Account account = unchanged_account(*verified.sql, checked);
        account.password_hash = hash;
        save_account(*verified.sql, account);
        end_logins(*verified.sql, account.id);
        revoke_tokens_of(*verified.sql, account.name, account.id);
        authenticator.commit_with_login(verified, transaction, account);
        return empty_response();
      });
}

Reply replace_recovery_code(const Authenticator& authenticator, Call& call) {
  const Account checked = *call.account;
  return authenticator.with_password(call, checked, call.body().text("password"),
                                     [=](Call& verified) {
                                       Transaction transaction(*verified.sql);
                                       Account account = unchanged_account(*verified.sql, checked);
                                       const std::string code = issue_recovery_code(account);
                                       save_account(*verified.sql, account);
                                       transaction.commit();
                                       return json_response(200, {{"recovery_code", code}});
                                     });
}

Reply export_account(Call& call) {
  const Account& account = *call.account;
  boost::json::array logins;
  for (const Login& login : logins_of(*call.sql, account.id)) {
    logins.push_back(boost::json::object{
        {"created_at", login.created_at}, {"used_at", login.used_at}, {"address", login.address}});
  }
  boost::json::array tokens;
  for (const ApiToken& token : api_tokens_of(*call.sql, {&account.id, 1})) {
    tokens.push_back(token_json(token));
  }
  boost::json::object records;
  for (const std::string_view mode : match::kModeKeys) {
    records[mode] = record_json(record_of(*call.sql, account.id, in_mode(kAllTime, mode)));
  }
  boost::json::array daily_runs;
  for (const DailyRun& run : daily_runs_of(*call.sql, call.person().id())) {
    daily_runs.push_back(daily_run_json(run));
  }
  Response response =
      json_response(200, {{"account", own_account_json(*call.sql, account)},
                          {"records", std::move(records)},
                          {"progress", boost::json::parse(progress_of(*call.sql, account.id).json)},
                          {"daily_runs", std::move(daily_runs)},
                          {"seen_at", account.seen_at},
                          {"logins", std::move(logins)},
                          {"api_tokens", std::move(tokens)},
                          {"games", games_json(*call.sql, account.id, 2 * kGamesKept)}});
  response.headers.emplace_back("Content-Disposition", "attachment; filename=coil-account.json");
  return response;
}

// Without this, deleting the account would end its mute. The account's name is not kept.
void pass_mute_to_browser(const Call& call) {
  std::optional<Sanction> mute = active_sanction(*call.sql, call.person(), Sanction::Kind::kMute);
  if (!mute || mute->target != call.person().id()) return;
  mute->id = random_id();
  mute->target = Person{.browser = call.browser}.id();
  mute->name.clear();
  add_sanction(*call.sql, *mute);
}

Reply delete_own_account(const Authenticator& authenticator, AccountModeration& moderation,
                         Reconciler& reconciler, Call& call) {
  const Account checked = *call.account;
  return authenticator.with_password(
      call, checked, call.body().text("password"), [=, &moderation, &reconciler](Call& verified) {
        Transaction transaction(*verified.sql);
        check_not_last_admin(*verified.sql, unchanged_account(*verified.sql, checked));
        pass_mute_to_browser(verified);
        delete_account(*verified.sql, checked.id);
        transaction.commit();
        reconciler.schedule_everywhere();
        moderation.purge_deleted(checked.id);
        verified.set_login_cookie("");
        return empty_response();
      });
}

}  // namespace

RouteList account_routes(const Authenticator& authenticator, AccountModeration& moderation,
                         Reconciler& reconciler, Cluster& cluster) {
  return {
      {"GET", "/api/me", Access::kAccount, show_account},
      {"PATCH", "/api/me", Access::kAccount,
       limited_for_account(120, bind_parts(change_account, cluster))},
      {"DELETE", "/api/me", Access::kAccount,
       bind_parts(delete_own_account, authenticator, moderation, reconciler)},
      {"POST", "/api/me/password", Access::kAccount, bind_parts(change_password, authenticator)},
      {"POST", "/api/me/recovery-code", Access::kAccount,
       bind_parts(replace_recovery_code, authenticator)},
      {"GET", "/api/me/export", Access::kAccount, limited_for_account(5, export_account)},
  };
}

}  // namespace coil::server
