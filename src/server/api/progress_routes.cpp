// An account's progress, which its pages work out and the server keeps for them.
#include <boost/json/parse.hpp>
#include <boost/json/serialize.hpp>
#include <fmt/core.h>

#include "server/accounts/user_admin.hpp"
#include "server/api/routes.hpp"
#include "server/store/progress.hpp"

namespace coil::server {
namespace {

constexpr std::size_t kMaxProgressBytes = 16 * 1024;
constexpr int kSavesPerMinute = 60;

Response progress_response(const Progress& progress) {
  return json_response(
      200, {{"revision", progress.revision}, {"progress", boost::json::parse(progress.json)}});
}

Reply show_progress(Call& call) {
  return progress_response(progress_of(*call.sql, call.account->id));
}

Reply replace_progress(Call& call) {
  const Fields body = call.body();
  // Another tab may have logged in to another account since the page read the progress.
  if (body.text("account") != std::to_string(call.account->id)) throw not_logged_in();
  const Progress progress{read_number(body["revision"], "revision", 0, INT32_MAX) + 1,
                          boost::json::serialize(body["progress"])};
  if (!body["progress"].is_object() || progress.json.size() > kMaxProgressBytes) {
    throw bad_request(
        fmt::format("progress must be an object of at most {} bytes.", kMaxProgressBytes));
  }
  Transaction transaction(*call.sql, WriteLock::kRows);
  if (!save_progress(*call.sql, call.account->id, progress)) {
    throw Refusal(409, "stale_progress", "The progress has changed since that revision.");
  }
  transaction.commit();
  return progress_response(progress);
}

}  // namespace

RouteList progress_routes() {
  return {{"GET", "/api/me/progress", Access::kAccount, show_progress},
          {"PUT", "/api/me/progress", Access::kAccount,
           limited_for_account(kSavesPerMinute, replace_progress)}};
}

}  // namespace coil::server
