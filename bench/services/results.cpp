// How many results of games each kind of database takes in a second, through the real ResultWriter.
#include <cstdlib>
#include <thread>

#include "bench/services/rig.hpp"
#include "engine/random.hpp"
#include "server/accounts/result_writer.hpp"
#include "server/base/secrets.hpp"
#include "server/config/settings.hpp"
#include "server/store/database.hpp"

namespace coil::bench {
namespace {

using namespace coil::server;

constexpr int kResults = 10'000;

// Every account has played enough to be ranked by K/D too, which is the costlier case.
void add_ranked_accounts(Sql& sql, AccountId first, int count) {
  std::vector<Account> accounts;
  std::map<AccountId, Record> records;
  for (AccountId id = first; id < first + count; ++id) {
    accounts.push_back({id, "Player " + std::to_string(id)});
    records[id] = {20, 30, 20, 500, 2000, 600};
  }
  Transaction transaction(sql);
  add_accounts(sql, accounts);
  for (const Period period : {kAllTime, day_of(unix_now()), week_of(unix_now())}) {
    add_to_records(sql, period, records);
  }
  transaction.commit();
}

double results_a_second(const Database& database, int first_account, int accounts) {
  add_ranked_accounts(*database.connect(), first_account, accounts);
  const TempFolder unused;
  ResultWriter result_writer(database.connect(), ResultFiles(unused.path, "bench"));
  engine::Random random(1);
  const Clock::time_point start = Clock::now();
  for (int i = 0; i < kResults; ++i) {
    result_writer.add({first_account + random.below(accounts), random.between(10, 600),
                       random.below(4), 60, true, random_number()});
  }
  while (result_writer.waiting() > 0)
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
  return kResults / ms_since(start) * 1000;
}

// With more accounts, fewer results in a batch share their rows.
void measure_database(const std::string& name, const Settings& settings) {
  const std::unique_ptr<Database> database = make_database(settings);
  database->prepare();
  report(name + ", results a second", results_a_second(*database, 1, 2000));
  report(name + ", with 50,000 accounts", results_a_second(*database, 2001, 50'000));
}

}  // namespace

void measure_results() {
  const TempFolder data;
  measure_database("SQLite", {.data = data.path});
  if (const char* url = std::getenv("TEST_POSTGRES_URL")) {
    measure_database("PostgreSQL", {.database_url = {url}});
  }
}

}  // namespace coil::bench
