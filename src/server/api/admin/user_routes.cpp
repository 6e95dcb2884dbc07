// Accounts, as admins manage them.
#include "server/accounts/user_admin.hpp"
#include "server/admin/account_moderation.hpp"
#include "server/api/admin/admin_requests.hpp"
#include "server/api/response_json.hpp"
#include "server/api/routes.hpp"
#include "server/base/secrets.hpp"
#include "server/base/text.hpp"
#include "server/cluster/cluster_presence.hpp"
#include "server/cluster/messages.hpp"
#include "server/node/notices.hpp"
#include "server/store/account_search.hpp"

namespace coil::server {
namespace {

constexpr auto kUserFilters = std::to_array<std::string_view>({"all", "admins", "suspended"});

boost::json::object user_json(const Account& account, const Record& record) {
  boost::json::value suspension;
  if (account.suspended(unix_now())) {
    suspension = {{"reason", account.suspension_reason},
                  {"until", expiry_json(account.suspended_until)}};
  }
  return {{"id", std::to_string(account.id)}, {"name", account.name},
          {"admin", account.admin},           {"suspension", std::move(suspension)},
          {"created_at", account.created_at}, {"seen_at", account.seen_at},
          {"record", record_json(record)}};
}

Response user_response(Sql& sql, const Account& account) {
  return json_response(200, user_json(account, record_of(sql, account.id, kAllTime)));
}

UserAdmin user_admin_of(const Call& call) {
  return {*call.sql, call.actor()};
}

// Makes a step of a change to the account in the path. The change applies to the people on this
// node before it is answered.
Step account_change(Reconciler& reconciler, std::function<Account(AccountId, const Call&)> change) {
  return [&reconciler, change = std::move(change)](Call& call) {
    const Account account = change(read_id(call.path_parameter), call);
    reconciler.run_everywhere(*call.sql);
    return user_response(*call.sql, account);
  };
}

Account rename_user(AccountId id, const Call& call) {
  return user_admin_of(call).rename(id, call.body().text("name"));
}

Account set_admin_role(AccountId id, const Call& call) {
  return user_admin_of(call).set_admin(id, call.request.method == "PUT");
}

Account lift_suspension(AccountId id, const Call& call) {
  return user_admin_of(call).suspend(id, 0, "");
}

Account reset_user_records(Cluster& cluster, AccountId id, const Call& call) {
  check_may_change(call.actor(), existing_account(*call.sql, id));
  // Without this, the snake that a cheat is playing now would start the new records.
  cluster.do_everywhere(RecordsErased{id});
  return user_admin_of(call).reset_records(id);
}

Account delete_user(AccountModeration& moderation, AccountId id, const Call& call) {
  Account account = user_admin_of(call).remove(id);
  moderation.purge_deleted(id);
  return account;
}

Reply suspend_user(AccountModeration& moderation, Call& call) {
  const AccountId id = read_id(call.path_parameter);
  const Fields body = call.body();
  const Account account =
      moderation.suspend(*call.sql, call.actor(), id, read_end(body), read_reason(body));
  return user_response(*call.sql, account);
}

Reply list_users(Call& call) {
  const Fields query = call.query();
  const UserFilter filter = query.choice("filter", kUserFilters, UserFilter::kAll);
  const std::vector<Account> accounts =
      search_accounts(*call.sql, trimmed(query.text("search")), filter, page_of(call));
  const std::map<AccountId, Record> records = records_of(*call.sql, accounts, kAllTime);
  return page_response(
      accounts, [&](const Account& account) { return user_json(account, records.at(account.id)); });
}

Response password_response(const AccountWithCode& given, const std::string& password) {
  const auto& [account, code] = given;
  boost::json::object answer{
      {"id", std::to_string(account.id)}, {"name", account.name}, {"password", password}};
  if (!code.empty()) answer["recovery_code"] = code;
  return json_response(200, answer);
}

Reply create_user(Call& /*call*/) {
  return hashing([](Call& call) {
    const std::string password = random_password();
    return password_response(user_admin_of(call).create(call.body().text("name"), password, false),
                             password);
  });
}

Reply reset_user_password(Reconciler& reconciler, Call& /*call*/) {
  return hashing([&reconciler](Call& call) {
    const std::string password = random_password();
    const AccountId id = read_id(call.path_parameter);
    const AccountWithCode reset =
        call.login && id == call.account->id
            ? user_admin_of(call).reset_own_password(*call.login, call.browser, password)
            : AccountWithCode{user_admin_of(call).reset_password(id, password), ""};
    reconciler.run_everywhere(*call.sql);
    return password_response(reset, password);
  });
}

// Keeps each admin's latest preview, so that a pruning deletes only previewed accounts.
class Prunings {
 public:
  Prunings(const Cluster& cluster, ClusterPresence& presence)
      : cluster_(cluster), presence_(presence) {}

  Reply preview(Call& call) {
    const Fields body = call.body();
    const UnixTime days = read_number(body["inactive_days"], "inactive_days", 1, 36'500);
    std::vector<Account> listed =
        inactive_accounts(*call.sql, unix_now() - days * kDaySeconds,
                          body.number("most_games", 0, INT32_MAX, INT32_MAX), kMostAtOnce + 1);
    const bool more = std::ssize(listed) > kMostAtOnce;
    if (more) listed.pop_back();
    std::erase_if(listed, [&](const Account& account) { return is_present(account.id); });

    boost::json::array users;
    for (const Account& account : listed) {
      users.push_back({{"name", account.name}, {"seen_at", account.seen_at}});
    }
    const std::string id = random_token() + cluster_.node();
    const std::lock_guard lock(mutex_);
    previews_[call.account->id] = {id, std::move(listed)};
    return json_response(200, {{"id", id}, {"users", std::move(users)}, {"more", more}});
  }

  // A preview's id ends in the name of the node that keeps it.
  std::string node_of_preview(const Call& call) const {
    const std::string named =
        call.path_parameter.substr(std::min(call.path_parameter.size(), random_token().size()));
    return std::ranges::count(cluster_.directory.names(), named) > 0 ? named : cluster_.node();
  }

  Reply prune(Call& call) {
    const std::lock_guard lock(mutex_);
    const auto& [id, listed] = previews_[call.account->id];
    if (!matches_secret(call.path_parameter, id)) {
      throw Refusal(404, "preview_gone", "This is not your latest preview. Preview again.");
    }
    const int pruned =
        user_admin_of(call).prune(listed, std::bind_front(&Prunings::is_present, this));
    previews_.erase(call.account->id);
    return json_response(200, {{"pruned", pruned}});
  }

 private:
  static constexpr int kMostAtOnce = 5000;

  bool is_present(AccountId id) const {
    return presence_.status_of(id) != Presence::Status::kOffline;
  }

  const Cluster& cluster_;
  ClusterPresence& presence_;
  std::mutex mutex_;
  std::map<AccountId, std::pair<std::string, std::vector<Account>>> previews_;  // by admin
};

}  // namespace

RouteList admin_user_routes(AccountModeration& moderation, Reconciler& reconciler, Cluster& cluster,
                            ClusterPresence& presence) {
  const auto prunings = std::make_shared<Prunings>(cluster, presence);
  return for_admins({
      {"GET", "/api/admin/users", Scope::kUsers, list_users},
      {"POST", "/api/admin/users", Scope::kUsers, create_user},
      {"PATCH", "/api/admin/users/{id}", Scope::kUsers, account_change(reconciler, rename_user)},
      {"DELETE", "/api/admin/users/{id}", Scope::kUsers,
       account_change(reconciler, bind_parts(delete_user, moderation))},
      {"POST", "/api/admin/users/{id}/password", Scope::kUsers,
       bind_parts(reset_user_password, reconciler)},
      {"PUT", "/api/admin/users/{id}/admin", kNoTokens, account_change(reconciler, set_admin_role)},
      {"DELETE", "/api/admin/users/{id}/admin", kNoTokens,
       account_change(reconciler, set_admin_role)},
      {"PUT", "/api/admin/users/{id}/suspension", Scope::kUsers,
       bind_parts(suspend_user, moderation)},
      {"DELETE", "/api/admin/users/{id}/suspension", Scope::kUsers,
       account_change(reconciler, lift_suspension)},
      {"DELETE", "/api/admin/users/{id}/records", Scope::kUsers,
       account_change(reconciler, bind_parts(reset_user_records, cluster))},
      {"POST", "/api/admin/prunings", Scope::kUsers, std::bind_front(&Prunings::preview, prunings)},
      {"POST", "/api/admin/prunings/{id}", Scope::kUsers,
       std::bind_front(&Prunings::prune, prunings),
       std::bind_front(&Prunings::node_of_preview, prunings)},
  });
}

}  // namespace coil::server
