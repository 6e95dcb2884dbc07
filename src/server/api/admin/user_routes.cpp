// Accounts, as admins manage them.
#include "server/accounts/user_admin.hpp"
#include "server/api/admin/admin_requests.hpp"
#include "server/api/response_json.hpp"
#include "server/api/routes.hpp"
#include "server/base/secrets.hpp"
#include "server/base/text.hpp"
#include "server/cluster/messages.hpp"
#include "server/node/services.hpp"
#include "server/store/user_lists.hpp"

namespace coil::server {
namespace {

constexpr auto kUserFilters = std::to_array<std::string_view>({"all", "admins", "suspended"});

boost::json::object user_json(Sql& sql, const Account& account) {
  boost::json::value suspension;
  if (account.suspended(unix_now())) {
    suspension = {{"reason", account.suspension_reason},
                  {"until", end_json(account.suspended_until)}};
  }
  return {{"id", std::to_string(account.id)},
          {"name", account.name},
          {"admin", account.admin},
          {"suspension", std::move(suspension)},
          {"created_at", account.created_at},
          {"seen_at", account.seen_at},
          {"record", record_json(record_of(sql, account.id, kAllTime))}};
}

UserAdmin acting(const Call& call) {
  return {*call.sql, call.account->name};
}

// A step that changes the account in the path. Those who are here feel it before it is answered.
Step changing(Account (*change)(UserAdmin&, AccountId, const Call&)) {
  return [change](Call& call) {
    UserAdmin admin = acting(call);
    const Account account = change(admin, read_id(call.subject), call);
    call.services.catch_up_everywhere(*call.sql);
    return json_response(200, user_json(*call.sql, account));
  };
}

Account rename_user(UserAdmin& admin, AccountId id, const Call& call) {
  return admin.rename(id, call.body().text("name"));
}

Account grant_admin(UserAdmin& admin, AccountId id, const Call& call) {
  return admin.set_admin(id, call.request.method == "PUT");
}

Account suspend_user(UserAdmin& admin, AccountId id, const Call& call) {
  if (call.request.method == "DELETE") return admin.suspend(id, 0, "");
  Account account = admin.suspend(id, read_end(call.body()), read_reason(call.body()));
  call.services.cluster.do_everywhere(Disqualified{id});
  return account;
}

Account reset_user_records(UserAdmin& admin, AccountId id, const Call& call) {
  // Or the cheat's snake of now would be the first of its new records.
  call.services.cluster.do_everywhere(RecordsErased{id});
  return admin.reset_records(id);
}

Account delete_user(UserAdmin& admin, AccountId id, const Call& call) {
  Account account = admin.remove(id);
  call.services.cluster.do_everywhere(Disqualified{id});
  call.services.cluster.do_everywhere(ChatDeleted{.account = id});
  return account;
}

Reply list_users(Call& call) {
  const Fields query = call.query();
  const UserFilter filter = query.choice("filter", kUserFilters, UserFilter::kAll);
  return page_response(
      search_accounts(*call.sql, trimmed(query.text("search")), filter, page_of(call)),
      std::bind_front(user_json, std::ref(*call.sql)));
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
    return password_response(acting(call).create(call.body().text("name"), password, false),
                             password);
  });
}

Reply reset_user_password(Call& /*call*/) {
  return hashing([](Call& call) {
    const std::string password = random_password();
    const AccountId id = read_id(call.subject);
    const AccountWithCode reset =
        id == call.account->id
            ? acting(call).reset_own_password(*call.login, call.browser, password)
            : AccountWithCode{acting(call).reset_password(id, password), ""};
    call.services.catch_up_everywhere(*call.sql);
    return password_response(reset, password);
  });
}

// What was previewed is kept here, so that no more than that can go.
class Prunings {
 public:
  Reply preview(Call& call) {
    const Fields body = call.body();
    const UnixTime days = read_number(body["inactive_days"], "inactive_days", 1, 36'500);
    std::vector<Account> listed =
        inactive_accounts(*call.sql, unix_now() - days * kDaySeconds,
                          body.number("most_games", 0, INT32_MAX, INT32_MAX), kMostAtOnce + 1);
    const bool more = std::ssize(listed) > kMostAtOnce;
    if (more) listed.pop_back();
    std::erase_if(listed, [&](const Account& account) { return is_present(call, account.id); });

    boost::json::array users;
    for (const Account& account : listed) {
      users.push_back({{"name", account.name}, {"seen_at", account.seen_at}});
    }
    const std::string id = random_token() + call.services.cluster.node();
    const std::lock_guard lock(mutex_);
    previews_[call.account->id] = {id, std::move(listed)};
    return json_response(200, {{"id", id}, {"users", std::move(users)}, {"more", more}});
  }

  // A preview's id ends in the name of the node that keeps it.
  static std::string node_with(const Call& call) {
    const Cluster& cluster = call.services.cluster;
    const std::string named =
        call.subject.substr(std::min(call.subject.size(), random_token().size()));
    return std::ranges::count(cluster.directory.names(), named) > 0 ? named : cluster.node();
  }

  Reply prune(Call& call) {
    const std::lock_guard lock(mutex_);
    const auto& [id, listed] = previews_[call.account->id];
    if (!matches_secret(call.subject, id)) {
      throw Refusal(404, "preview_gone", "This is not your latest preview. Preview again.");
    }
    const int pruned = acting(call).prune(listed, std::bind_front(is_present, std::cref(call)));
    previews_.erase(call.account->id);
    return json_response(200, {{"pruned", pruned}});
  }

 private:
  static constexpr int kMostAtOnce = 5000;

  static bool is_present(const Call& call, AccountId id) {
    return call.services.cluster_presence.status_of(id) != Presence::Status::kOffline;
  }

  std::mutex mutex_;
  std::map<AccountId, std::pair<std::string, std::vector<Account>>> previews_;  // by admin
};

}  // namespace

RouteList admin_user_routes() {
  const auto prunings = std::make_shared<Prunings>();
  RouteList routes = for_admins({
      {"GET", "/api/admin/users", list_users},
      {"POST", "/api/admin/users", create_user},
      {"PATCH", "/api/admin/users/{id}", changing(rename_user)},
      {"DELETE", "/api/admin/users/{id}", changing(delete_user)},
      {"POST", "/api/admin/users/{id}/password", reset_user_password},
      {"PUT", "/api/admin/users/{id}/admin", changing(grant_admin)},
      {"DELETE", "/api/admin/users/{id}/admin", changing(grant_admin)},
      {"PUT", "/api/admin/users/{id}/suspension", changing(suspend_user)},
      {"DELETE", "/api/admin/users/{id}/suspension", changing(suspend_user)},
      {"DELETE", "/api/admin/users/{id}/records", changing(reset_user_records)},
      {"POST", "/api/admin/prunings", std::bind_front(&Prunings::preview, prunings)},
  });
  routes.push_back({"POST", "/api/admin/prunings/{id}", Access::kAdmin,
                    std::bind_front(&Prunings::prune, prunings), Prunings::node_with});
  return routes;
}

}  // namespace coil::server
