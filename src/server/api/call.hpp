// A request to the API on its way through the threads, and the routes that answer it.
#pragma once

#include "server/base/fields.hpp"
#include "server/config/live_config.hpp"
#include "server/http/caller.hpp"
#include "server/limits/rate_limit.hpp"
#include "server/rooms/presence.hpp"
#include "server/store/api_tokens.hpp"
#include "server/store/audit.hpp"
#include "server/store/logins.hpp"

namespace coil::server {

struct Call {
  Fields body() const { return Fields::parse(request.body); }
  // The query's parameters, all as strings.
  Fields query() const;

  Person person() const;
  // For the audit log. The call must have an account.
  Actor actor() const { return {account->name, token ? token->name : ""}; }
  // Whether an admin has called, with a login or with a token that has this scope.
  bool is_admin_for(Scope scope) const;
  // Sends the browser's cookie, if its identity is new. Only routes that need one call this.
  void set_browser_cookie();
  void set_login_cookie(std::string_view value);
  // Sends the response, with the call's cookies.
  void answer(Response response) const;

  std::shared_ptr<const LiveConfig::Snapshot> config;
  const Settings& settings;  // those that the snapshot has in force
  Request request;
  Caller caller;
  Respond respond;
  std::string path_parameter;  // the part of the path that the route has as {something}
  std::string browser;
  std::string new_browser_token;
  std::vector<std::string> cookies;

  // These are set only on a thread that has the database.
  Sql* sql = nullptr;
  std::optional<Login> login;
  std::optional<ApiToken> token;  // in place of `login`
  std::optional<Account> account;
  std::optional<Account> suspended;  // in place of `account`
};

struct NextStep;
// The handler has kept the call, and will answer it.
struct Deferred {};
using Reply = std::variant<Response, NextStep, Deferred>;
// It may throw a Refusal, or a StoreError.
using Step = std::function<Reply(Call&)>;

// A step for another thread. Each kind has the database, and knows who is logged in.
struct NextStep {
  // Joining only reads, and has its own pool so that it never waits behind a write.
  enum class Pool : std::uint8_t { kStore, kHashing, kJoining, kChecking };

  Pool pool;
  Step step;
};

// A step that hashes a password. When too many are waiting, the call is refused at once.
inline NextStep hashing(Step step) {
  return {NextStep::Pool::kHashing, std::move(step)};
}

// A step that plays a game again. When too many are waiting, the call is refused at once.
inline NextStep checking(Step step) {
  return {NextStep::Pool::kChecking, std::move(step)};
}

enum class Access : std::uint8_t {
  kOpen,    // starts on the HTTP thread, without the database, and limits its own rate
  kAnyone,  // a guest, or an account
  kAccount,
  kAdmin,
};

struct Route {
  std::string_view method;
  std::string_view path;
  Access access;
  Step first;
  // In a cluster: the node that must answer, if not just any. It may throw a Refusal.
  std::function<std::string(const Call&)> node;
  // What an API token needs to use it. Without a scope it is closed to tokens, unless
  // token_auth.cpp lists it as a public read.
  std::optional<Scope> scope;
};
using RouteList = std::vector<Route>;

// Opens the route to the API tokens that have this scope.
inline Route with_scope(Scope scope, Route route) {
  route.scope = scope;
  return route;
}

// Binds the parts of the server that a handler needs, by reference, as its first arguments.
template <class Handler, class... Parts>
auto bind_parts(Handler handler, Parts&... parts) {
  return std::bind_front(handler, std::ref(parts)...);
}

// Counts the call against its address. Throws a Refusal past the limit, and now and then tells the
// host which setting that is.
void enforce_limit(RateLimit& limit, const Call& call, std::string_view setting);
void warn_of_limit(const Call& call, std::string_view setting);
[[noreturn]] void refuse_over_limit(const Call& call, std::string_view setting);

// Limits a step for each account. It is for steps that cost the database more than most.
Step limited_for_account(int per_minute, Step step);

Response empty_response();

}  // namespace coil::server
