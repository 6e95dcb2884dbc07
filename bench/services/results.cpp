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

// Every account has played enough to be ranked by K/D too, which is the costlier case.
double results_a_second(const server::Settings& settings) {
  using namespace coil::server;
  constexpr int kPlayers = 2000;
  constexpr int kResults = 10'000;
  const std::unique_ptr<Database> database = make_database(settings);
  database->prepare();
  const std::unique_ptr<Sql> sql = database->connect();
  for (AccountId id = 1; id <= kPlayers; ++id) {
    Transaction transaction(*sql);
    add_account(*sql, {id, "Player " + std::to_string(id)});
    for (const Period period : {kAllTime, day_of(unix_now()), week_of(unix_now())}) {
      add_to_record(*sql, id, period, {20, 30, 20, 500, 2000, 600});
    }
    transaction.commit();
  }

  const TempFolder unused;
  ResultWriter result_writer(database->connect(), ResultFiles(unused.path, "bench"));
  engine::Random random(1);
  const Clock::time_point start = Clock::now();
  for (int i = 0; i < kResults; ++i) {
    result_writer.add({random.between(1, kPlayers), random.between(10, 600), random.below(4), 60,
                       true, random_number()});
  }
  while (result_writer.waiting() > 0)
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
  return kResults / ms_since(start) * 1000;
}

}  // namespace

void measure_results() {
  const TempFolder data;
  report("SQLite, results a second", results_a_second({.data = data.path}));
  if (const char* url = std::getenv("TEST_POSTGRES_URL")) {
    report("PostgreSQL, results a second", results_a_second({.database_url = {url}}));
  }
}

}  // namespace coil::bench
