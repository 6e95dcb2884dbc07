#include "server/api/dispatcher.hpp"

#include <fmt/core.h>

#include "server/accounts/user_admin.hpp"
#include "server/api/refusals.hpp"
#include "server/api/token_auth.hpp"
#include "server/base/cores.hpp"
#include "server/base/secrets.hpp"
#include "server/cluster/relay.hpp"
#include "server/http/cookies.hpp"

namespace coil::server {
namespace {

// More than one, so that reads go on while a write waits for the disk.
constexpr int kStoreThreads = 3;
// A whole class can sign up at once, and one address cannot fill the queue.
constexpr int kHashesPerAddress = 40;
constexpr int kHashesPerThread = 48;
// A whole class can end a daily challenge at once, and the last is answered within seconds.
constexpr int kWaitingChecks = 100;
constexpr int kChecksPerAddress = 40;
// Rooms come first when the cores are busy.
constexpr int kNiceness = 5;

int hashing_threads(const Settings& settings) {
  return settings.hash_threads > 0 ? settings.hash_threads : std::clamp(usable_cores() / 2, 1, 4);
}

void load_login(Call& call) {
  call.account.reset();
  call.suspended.reset();
  const std::string token = kLoginCookie.token_in(call.request);
  call.login = token.empty() ? std::nullopt : find_login(*call.sql, digest(token));
  const UnixTime now = unix_now();
  if (call.login && now - call.login->used_at <= call.settings.keep.login_days * kDaySeconds) {
    call.account = find_account(*call.sql, call.login->account);
  }
  if (call.account && call.account->suspended(now)) std::swap(call.account, call.suspended);
}

// A request that has an API token is judged by it alone, whatever its cookies are.
void authorise(Call& call, const Route& route) {
  if (const std::string_view secret = api_token_in(call.request); !secret.empty()) {
    load_api_token(call, secret);
    check_scope(*call.token, route);
  } else {
    load_login(call);
  }
  if (route.access >= Access::kAccount && !call.account) {
    throw not_logged_in();
  }
  if (route.access == Access::kAdmin && !call.account->admin) {
    throw Refusal(403, "not_admin", "This is only for admins.");
  }
}

}  // namespace

Dispatcher::Dispatcher(const LiveConfig& config, const Database& database, Cluster& cluster)
    : config_(config),
      cluster_(cluster),
      requests_(config.at_start().limits.requests_per_minute),
      hashes_(kHashesPerThread * hashing_threads(config.at_start()), kHashesPerAddress),
      checks_(kWaitingChecks, kChecksPerAddress),
      hashers_([&] { return database.connect(); },
               {"coil-hash", hashing_threads(config.at_start()), kNiceness}),
      checkers_([&] { return database.connect(); }, {"coil-daily", 1, kNiceness}),
      joiners_([&] { return database.connect(); }, {"coil-join", 1}),
      store_([&] { return database.connect(); }, {"coil-store", kStoreThreads}) {}

void Dispatcher::start(const Route& route, std::string_view path_parameter, const Request& request,
                       const Caller& caller, const Respond& respond) {
  const auto config = config_.now();
  const auto call = std::make_shared<Call>(Call{config, config->in_force.settings, request, caller,
                                                respond, std::string(path_parameter)});
  std::string token = kBrowserCookie.token_in(request);
  if (token.empty()) token = call->new_browser_token = random_token();
  call->browser = digest(token);

  dispatch(call, route, "");
}

void Dispatcher::dispatch(const Shared& call, const Route& route, const std::string& silent_node) {
  run(call, route, [&](Call& here) -> Reply {
    const bool may_relay = route.node && !cluster_.node().empty() && here.request.hops == 0;
    if (const std::string node = may_relay ? route.node(here) : cluster_.node();
        node != cluster_.node()) {
      // The silent node may have acted, so only a request that any node can take is tried on
      // another.
      if (node == silent_node) throw refusal_of(Denial::kBusy);
      relay(cluster_, node, here.request, [=, this, &route](const std::optional<Response>& answer) {
        answer ? call->respond(*answer) : dispatch(call, route, node);
      });
      return Deferred{};
    }
    // Checking a token takes the database.
    if (route.access == Access::kOpen && api_token_in(here.request).empty())
      return route.first(here);
    enforce_limit(requests_, here, "limits.requests_per_minute");
    return NextStep{NextStep::Pool::kStore, route.first};
  });
}

void Dispatcher::stop() {
  store_.stop();
  joiners_.stop();
  checkers_.stop();
  hashers_.stop();
}

void Dispatcher::run(const Shared& call, const Route& route, const Step& step) try {
  // This runs before each step, because a right may have ended while the call waited.
  if (call->sql != nullptr) authorise(*call, route);
  Reply reply = step(*call);
  if (auto* response = std::get_if<Response>(&reply)) call->answer(std::move(*response));
  if (auto* next = std::get_if<NextStep>(&reply)) post_step(call, route, std::move(*next));
} catch (const Refusal& refusal) {
  call->answer(refusal_response(refusal));
} catch (const StoreError& error) {
  call->answer(failure_response(error));
} catch (const std::exception& error) {
  failure_warning_.log(fmt::format("A request failed: {}", error.what()));
  call->answer(error_response(500, "server_error", "The server failed. Its log says why."));
}

void Dispatcher::post_step(const Shared& call, const Route& route, NextStep next) {
  const auto ticket = std::make_shared<Quota::Ticket>();
  SqlWorkerPool* pool = next.pool == NextStep::Pool::kJoining ? &joiners_ : &store_;
  if (next.pool == NextStep::Pool::kHashing) {
    pool = &hashers_;
    *ticket = hashes_.take(call->caller.address);
    if (!*ticket)
      throw Refusal(503, "logins_busy", "Too many passwords are being checked. Try again shortly.");
  } else if (next.pool == NextStep::Pool::kChecking) {
    pool = &checkers_;
    *ticket = checks_.take(call->caller.address);
    if (!*ticket)
      throw Refusal(503, "server_busy", "Too many runs are being checked. Try again shortly.");
  }
  const bool posted =
      pool->post([this, call, &route, ticket, step = std::move(next.step)](Sql& sql) {
        call->sql = &sql;
        run(call, route, step);
      });
  if (!posted) throw refusal_of(Denial::kStopping);
}

Response Dispatcher::failure_response(const StoreError& error) {
  if (error.kind == StoreError::Kind::kBadText) {
    return error_response(400, "bad_request", "A text holds a zero byte, or is not UTF-8.");
  }
  if (error.kind == StoreError::Kind::kFull) {
    failure_warning_.log(
        fmt::format("Nothing can be saved. Is the database's disk full? {}.", error.what()));
    return error_response(507, "disk_full", "The server's disk is full, so nothing was changed.");
  }
  failure_warning_.log(fmt::format("The database failed. {}.", error.what()));
  return error_response(503, "storage_failed", "The server's database failed. Its log says why.");
}

}  // namespace coil::server
