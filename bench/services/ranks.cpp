// Leaderboards over a million accounts, all of which have played today, timed through the API.
#include <cmath>

#include <fmt/core.h>

#include "bench/services/rig.hpp"
#include "engine/random.hpp"
#include "server/accounts/skin_json.hpp"
#include "server/base/secrets.hpp"
#include "server/store/data_folder.hpp"
#include "server/store/logins.hpp"
#include "server/store/records.hpp"

namespace coil::bench {
namespace {

using namespace coil::server;

// Gives the tokens of logins of accounts from all over the boards.
std::vector<std::string> fill_with_accounts(const std::string& path) {
  constexpr int kAccounts = 1'000'000;
  DataFolder folder(path);
  folder.prepare();
  const std::unique_ptr<Sql> sql = folder.connect();
  refresh_likenesses(*sql);
  sql->run("PRAGMA cache_size = -2000000", {});
  engine::Random random(1);
  std::vector<std::string> tokens;
  const UnixTime now = unix_now();
  Transaction transaction(*sql);
  for (int i = 0; i < kAccounts; ++i) {
    const AccountId id = random_id();
    add_account(*sql, {.id = id,
                       .name = fmt::format("Player {}", i),
                       .password_hash = std::string(97, 'x'),
                       .skin = skin_json({}),
                       .suspended_until = i % 500 == 1 ? kForever : 0});
    const auto best = static_cast<std::int64_t>(10 * std::pow(1e5, random.share()));
    const Record record{20, random.between(0, 900), random.between(1, 20), best, 3 * best, 600};
    for (const Period period : {kAllTime, day_of(now), week_of(now)}) {
      add_to_records(*sql, period, {{id, record}});
    }
    if (i % 5000 != 0) continue;
    add_login(*sql, {digest(tokens.emplace_back(random_token())), id, now}, "");
  }
  transaction.commit();
  return tokens;
}

}  // namespace

void measure_ranks() {
  const TempFolder data;
  const std::vector<std::string> tokens = fill_with_accounts(data.path);
  const Clock::time_point launch = Clock::now();
  const MeasuredServer server("--data " + data.path);
  report("start, with its check of the database, s", ms_since(launch) / 1000);
  report("database, MB", static_cast<double>(std::filesystem::file_size(data / "coil.db")) / 1e6);

  for (const std::string target :
       {"leaderboard?by=size", "leaderboard?by=kd", "leaderboard?period=today",
        "leaderboard?period=week&by=kd", "players", "profile?name=Player+777"}) {
    std::vector<double> times;
    for (const std::string& token : tokens) {
      const Clock::time_point start = Clock::now();
      const peer::Reply reply =
          peer::fetch(server.port,
                      {.target = "/api/" + target, .headers = {{"Cookie", "coil_login=" + token}}});
      times.push_back(ms_since(start));
      if (reply.status != 200 || reply.body.find("null") != std::string::npos) std::abort();
    }
    report(target + ": p50 ms", percentile(times, 0.5));
    report(target + ": most ms", percentile(times, 1));
  }
}

}  // namespace coil::bench
