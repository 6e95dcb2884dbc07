// Times the commands and the API's calls as their callers see them, on databases of three sizes.
#include <cmath>
#include <csignal>

#include <boost/json/serialize.hpp>
#include <fmt/format.h>

#include "bench/services/rig.hpp"
#include "engine/random.hpp"
#include "server/store/account_search.hpp"
#include "server/store/audit.hpp"
#include "server/store/records.hpp"
#include "server/store/reports.hpp"
#include "server/store/round_results.hpp"
#include "server/store/sanctions.hpp"
#include "tests/test_database.hpp"

namespace coil::bench {
namespace {

using namespace coil::server;

constexpr std::array kAccountCounts{1'000, 10'000, 100'000};
constexpr int kRepeats = 9;
constexpr const char* kAdmin = "The Admin";

// A row for each feature, with its milliseconds at each size.
class Timings {
 public:
  void once(const std::string& feature, const std::function<void()>& use) {
    repeatedly(feature, use, 1);
  }

  // Keeps the median.
  void repeatedly(const std::string& feature, const std::function<void()>& use,
                  int repeats = kRepeats) {
    std::vector<double> times;
    for (int i = 0; i < repeats; ++i) {
      const Clock::time_point start = Clock::now();
      use();
      times.push_back(ms_since(start));
    }
    if (!rows_.contains(feature)) order_.push_back(feature);
    rows_[feature].push_back(percentile(times, 0.5));
  }

  void print(const std::string& title) const {
    fmt::print("{:<52}{:>10}\n", title + ": ms, by accounts", fmt::join(kAccountCounts, ""));
    for (const std::string& feature : order_) {
      fmt::print("{:<52}{:>10.1f}\n", feature, fmt::join(rows_.at(feature), ""));
    }
  }

 private:
  std::vector<std::string> order_;
  std::map<std::string, std::vector<double>> rows_;
};

void run_command(const std::string& arguments) {
  peer::Process process(arguments);
  const std::string output = process.read_output();
  if (process.wait_for_exit() != 0) throw std::runtime_error(arguments + ": " + output);
}

// A file for `coil import`. One name in 50 looks like another, and one account in 500 is suspended.
std::string accounts_file(int count) {
  engine::Random random(count);
  boost::json::object accounts;
  for (int i = 0; i < count; ++i) {
    const std::string name =
        i % 50 == 49 ? fmt::format("PLAYER {}", i - 1) : fmt::format("Player {}", i);
    accounts[name] = {{"password", "$2b$04$" + std::string(53, 'e')},
                      {"isSuspended", i % 500 == 1},
                      {"created", 1000 * (unix_now() - 400 * kDaySeconds)},
                      {"lastLogin", 1000 * (unix_now() - random.below(400) * kDaySeconds)},
                      {"totalKills", random.below(900)},
                      {"totalDeaths", random.between(1, 900)},
                      {"totalSize", 10 * std::pow(1e5, random.share())}};
  }
  return boost::json::serialize(accounts);
}

// A game and an audit entry for each account, and for one in ten a mute and a game of the admin's.
void add_history(Sql& sql) {
  engine::Random random(1);
  const AccountId admin = find_account(sql, kAdmin)->id;
  const std::vector<Account> accounts = search_accounts(sql, "", UserFilter::kAll, {0, INT32_MAX});
  const UnixTime now = unix_now();
  for (const auto batch : in_batches(std::span(accounts))) {
    Transaction transaction(sql);
    std::vector<Game> games;
    const auto add_game = [&](AccountId account, UnixTime time) {
      games.push_back({random_id(), time, {account, random.between(10, 9000), 1, 60, true}});
    };
    for (const Account& account : batch) {
      add_game(account.id, account.seen_at);
      add_to_audit(sql, {kAdmin, "rename", account.name, ""});
      if (random.below(10) != 0) continue;
      add_game(admin, now);
      const std::string target = Person{.account = account.id}.id();
      add_sanction(sql, {.id = random_id(), .target = target, .created_at = account.seen_at});
      add_report(sql, {.id = random_id(), .created_at = now, .target = target, .chat = "[]"});
    }
    record_games(sql, games);
    transaction.commit();
  }
}

// A round of 500 players for every 1,000 accounts, under the results key "cup".
void add_event(Sql& sql, int accounts) {
  StoredRound round{.room = "cup", .series = 1, .event = true, .mode = "free"};
  for (int place = 1; place <= 500; ++place) {
    round.rows.push_back({.name = fmt::format("Guest {}", place), .score = {.place = place}});
  }
  round.standings = round.rows;
  round.rounds = accounts / 1000;
  round.ended_at = unix_now();
  Transaction transaction(sql);
  for (round.round = 1; round.round <= round.rounds; ++round.round) {
    save_round(sql, round);
  }
  transaction.commit();
}

peer::Reply checked(peer::Reply reply) {
  if (reply.status >= 300) throw std::runtime_error("The server answered " + reply.body);
  return reply;
}

void time_reads(Timings& timings, peer::Browser& admin) {
  for (const std::string target :
       {"hello", "me", "rooms", "players", "profile?name=The+Admin", "leaderboard",
        "leaderboard?by=kd", "leaderboard?period=today", "admin/users", "admin/users?page=15",
        "admin/users?search=player+7", "admin/users?search=nobody", "admin/users?filter=suspended",
        "admin/sanctions", "admin/reports", "admin/audit", "admin/settings",
        "admin/reach?address=192.0.2.1"}) {
    // Without the test client's check of the answer, which takes longer than most calls.
    const peer::Call call = admin.call("GET", "/api/" + target);
    timings.repeatedly("GET " + target, [&] { checked(peer::fetch(admin.port, call)); });
  }
}

// Once each, as the largest use up the limit on fetching results.
void time_results(Timings& timings, peer::Browser& admin) {
  for (const std::string target : {"results/cup", "results/cup/csv"}) {
    const peer::Call call = admin.call("GET", "/api/" + target);
    timings.once("GET " + target, [&] { checked(peer::fetch(admin.port, call)); });
  }
}

// These change something, or may be called only a few times.
void time_actions(Timings& timings, peer::Browser& admin) {
  const auto time = [&](const std::string& feature, const std::string& method,
                        const std::string& target, const boost::json::object& body = {}) {
    peer::Call call = admin.call(method, "/api/" + target);
    call.headers["Content-Type"] = "application/json";
    if (method != "GET") call.body = boost::json::serialize(body);
    peer::Reply reply;
    timings.once(feature, [&] { reply = checked(peer::fetch(admin.port, call)); });
    return reply;
  };
  time("Export one's own account", "GET", "me/export");
  time("Join", "POST", "join");
  time("Open a room", "POST", "rooms");
  const std::string event =
      "rooms/" + time("Open an event", "POST", "rooms", {{"seats", 500}}).json("room");
  time("Lock an event", "PATCH", event, {{"locked", true}});
  time("Start a round", "POST", event + "/round", {{"action", "start"}});
  time("Close an event", "DELETE", event);
  time("Chat", "POST", "chat", {{"text", "Hello"}});
  time("Change a setting", "PATCH", "admin/settings", {{"room.bots", 3}});
  const auto user_at = [&](int number) {
    const peer::Reply found = admin.get(fmt::format("/api/admin/users?search=player+{}", number));
    return "admin/users/" + found.json("rows/0/id");
  };
  const std::string user = user_at(20);
  time("Rename an account", "PATCH", user, {{"name", "Renamed"}});
  time("Suspend an account", "PUT", user + "/suspension");
  time("Erase an account's records", "DELETE", user + "/records");
  time("Delete an account", "DELETE", user);
  const peer::Reply preview =
      time("Preview a pruning", "POST", "admin/prunings", {{"inactive_days", 380}});
  const peer::Reply pruning =
      time("Prune a twentieth of the accounts", "POST", "admin/prunings/" + preview.json("id"));
  if (pruning.json("pruned") == "0") throw std::runtime_error("Nothing was pruned.");
  time("Make another admin", "PUT", user_at(30) + "/admin");
  time("Delete one's own account, with its games", "DELETE", "me", {{"password", peer::kPassword}});
}

void time_server(Timings& timings, const std::string& flags) {
  std::optional<MeasuredServer> server;
  timings.once("coil serve, until it answers", [&] {
    server.emplace(flags + " --set backup.hours=0 --set limits.requests_per_minute=10000");
  });
  peer::Browser admin(server->port);
  timings.once("Log in", [&] { checked(admin.log_in(kAdmin)); });
  time_reads(timings, admin);
  time_results(timings, admin);
  time_actions(timings, admin);
  timings.once("Stop", [&] {
    kill(server->process.id(), SIGTERM);
    server->process.wait_for_exit();
  });
}

void time_commands(Timings& timings, const std::string& flags) {
  for (const std::string command : {"user promote 'Player 3'", "user list", "config check"}) {
    timings.repeatedly("coil " + command, [&] { run_command(command + flags); }, 3);
  }
}

// Fills a data folder, and returns the flags that name it.
std::string time_import_and_backup(Timings& timings, const TempFolder& work, int accounts) {
  const std::string flags = " --data " + work / "data";
  const std::string file = work.write("accounts.json", accounts_file(accounts));
  timings.once("coil import --dry-run", [&] { run_command("import --dry-run " + file + flags); });
  timings.once("coil import", [&] { run_command("import " + file + flags); });
  run_command(fmt::format("user add --admin --password-stdin '{}' {} <{}", kAdmin, flags,
                          work.write("password", peer::kPassword)));
  add_history(*make_database({.data = work / "data"})->connect());
  add_event(*make_database({.data = work / "data"})->connect(), accounts);
  timings.once("coil backup", [&] { run_command("backup " + work / "backup.db" + flags); });
  timings.once("coil restore", [&] { run_command("restore " + work / "backup.db" + flags); });
  return flags;
}

}  // namespace

void measure_features() {
  Timings sqlite;
  Timings postgres;
  const char* postgres_url = std::getenv("TEST_POSTGRES_URL");
  for (const int accounts : kAccountCounts) {
    const TempFolder work;
    const std::string flags = time_import_and_backup(sqlite, work, accounts);
    if (postgres_url != nullptr) {
      const std::string moved = flags + " --set 'database_url=" + new_schema_in(postgres_url) + "'";
      postgres.once("coil move-to-postgres", [&] { run_command("move-to-postgres" + moved); });
      time_commands(postgres, moved);
      time_server(postgres, moved);
    }
    time_commands(sqlite, flags);
    time_server(sqlite, flags);
  }
  sqlite.print("SQLite");
  if (postgres_url != nullptr) postgres.print("PostgreSQL");
}

}  // namespace coil::bench
