// Writing many rows at once, and from several connections, on a real database of either kind.
#include <future>

#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include "engine/random.hpp"
#include "server/accounts/import.hpp"
#include "server/accounts/user_admin.hpp"
#include "server/store/rankings.hpp"
#include "server/store/retention.hpp"
#include "tests/test_database.hpp"

namespace coil::server {
namespace {

using testing::IsEmpty;
using testing::SizeIs;

constexpr UnixTime kMondayNoon = 1'798'459'200;
constexpr AccountId kBatchAccounts = 8;
constexpr Board kSizeBoard{kAllTime, Measure::kSize};

// A database with the accounts 1 to kBatchAccounts.
struct BatchDatabase {
  BatchDatabase() {
    store.database->prepare();
    sql = connect();
    std::vector<Account> accounts;
    for (AccountId id = 1; id <= kBatchAccounts; ++id) {
      accounts.push_back({id, "Player " + std::to_string(id)});
    }
    add_accounts(*sql, accounts);
  }

  std::unique_ptr<Sql> connect() const {
    std::unique_ptr<Sql> connection = store.database->connect();
    // Nothing here is about crashes.
    if (store.url.empty()) connection->run("PRAGMA synchronous = OFF", {});
    return connection;
  }

  std::multiset<decltype(Row::cells)> select(const std::string& query) const {
    std::multiset<decltype(Row::cells)> rows;
    for (const Row& row : sql->run("SELECT " + query, {})) {
      rows.insert(row.cells);
    }
    return rows;
  }

  bool score_counts_are_exact() const {
    return select(
               "period, measure, width, bucket, SUM(holders) FROM score_counts "
               "GROUP BY 1, 2, 3, 4 HAVING SUM(holders) <> 0") ==
           select(
               "period, measure, width, score / width, COUNT(*) FROM scores, "
               "(SELECT 1 AS width UNION SELECT 1024) AS widths GROUP BY 1, 2, 3, 4");
  }

  TestDatabase store;
  std::unique_ptr<Sql> sql;
};

void commit_games(Sql& sql, const std::vector<Game>& games) {
  Transaction transaction(sql, WriteLock::kRows);
  record_games(sql, games);
  transaction.commit();
}

// Lives come again, with more or less progress, across days and weeks. One account does not exist.
std::vector<Game> random_games(engine::Random& random, int count, int first_life, int lives) {
  std::vector<Game> games(count);
  for (Game& game : games) {
    game.id = first_life + random.below(lives);
    game.ended_at = kMondayNoon + random.between(-3, 1) * kDaySeconds;
    game.result = {.account = 1 + game.id % (kBatchAccounts + 1),
                   .size = 1024 * random.between(1, 3) + random.between(-2, 2),
                   .kills = random.below(4),
                   .seconds = random.below(5),
                   .died = random.chance(0.4F)};
  }
  return games;
}

class StoredInBatches : public testing::Test, public BatchDatabase {};

RC_GTEST_FIXTURE_PROP(StoredInBatches, GamesGiveTheSameTablesAsOneAtATime, (std::uint64_t seed)) {
  const BatchDatabase singly;
  // These accounts are one game short of a rank by kills per death.
  const Record veteran{kGamesForRatioRank - 1, 7, 5, 2048, 9000, 300};
  for (Sql* each : {sql.get(), singly.sql.get()}) {
    for (const Period period :
         {kAllTime, day_of(kMondayNoon), week_of(kMondayNoon - kDaySeconds)}) {
      add_to_records(*each, period, {{1, veteran}, {2, veteran}, {3, veteran}, {4, veteran}});
    }
  }
  engine::Random random(seed);
  // Half of the second batch's lives may be in the first.
  for (const int first_life : {0, 6}) {
    const std::vector<Game> games = random_games(random, random.below(20), first_life, 12);
    commit_games(*sql, games);
    for (const Game& game : games) {
      commit_games(*singly.sql, {game});
    }
  }
  for (const std::string table : {"accounts", "games", "records", "scores"}) {
    const bool same = select("* FROM " + table) == singly.select("* FROM " + table);
    RC_LOG() << table << '\n';
    RC_ASSERT(same);
  }
  RC_ASSERT(score_counts_are_exact());
}

TEST_F(StoredInBatches, ABadResultOrADeletedAccountLosesNoOtherGame) {
  delete_account(*sql, 2);
  commit_games(*sql, {{1, kMondayNoon, {1, 100, 1, 10, true}},
                      {2, kMondayNoon, {1, INT64_MAX, 1, 10, true}},
                      {3, INT64_MIN, {1, 100, 1, 10, true}},
                      {4, kMondayNoon, {2, 100, 1, 10, true}},
                      {1, kMondayNoon, {3, 900, 1, 99, true}},
                      {5, kMondayNoon, {1, 200, 2, 20, true}}});
  EXPECT_EQ(record_of(*sql, 1, kAllTime), (Record{2, 3, 2, 200, 300, 30}));
  EXPECT_THAT(select("id FROM games"), SizeIs(2));
}

TEST_F(StoredInBatches, TextArrivesAsItIs) {
  const std::vector<Row> rows{{{"a \"b\", {c} \\ \n蛇"}}, {{""}}, {{"NULL"}}};
  const std::vector<Row> back = sql->run_batch("word", rows, "SELECT word FROM batch");
  EXPECT_TRUE(std::ranges::equal(back, rows, {}, &Row::cells, &Row::cells));
}

TEST_F(StoredInBatches, SavingAnAccountKeepsTheTimeOfAGameRecordedSinceItWasRead) {
  const Account account = *find_account(*sql, 1);
  commit_games(*sql, {{1, kMondayNoon, {1, 100}}});
  save_account(*sql, account);
  EXPECT_EQ(find_account(*sql, 1)->seen_at, kMondayNoon);
}

TEST_F(StoredInBatches, AnImportFindsLookalikesAndRepeatsAcrossBatches) {
  std::vector<ForeignAccount> file(5001, {.fault = "It is a guest's temporary account."});
  file.front() = {.key = "Bill", .record = {.games = 10, .kills = 30, .deaths = 10}};
  file[1] = {.key = "PIayer 1"};
  file.back() = {.key = "BiII"};
  std::vector<ForeignAccount> again = file;
  import_accounts(*sql, file, {});
  EXPECT_EQ(file[1].account.name, "PIayer 1 2");
  EXPECT_EQ(file.back().account.name, "BiII 2");
  EXPECT_EQ(rank_of(*sql, {kAllTime, Measure::kKillsPerDeath}, find_account(*sql, "Bill")->id), 1);
  import_accounts(*sql, again, {});
  EXPECT_EQ(again.back().fault, "It was imported before.");
  EXPECT_THAT(select("id FROM accounts"), SizeIs(kBatchAccounts + 3));
}

// One thread drives both connections, so any wait would end in a timeout.
TEST_F(StoredInBatches, AnOpenBatchHoldsUpNoOtherAccount) {
  if (store.url.empty()) GTEST_SKIP() << "SQLite has one writer at a time.";
  const std::unique_ptr<Sql> other = connect();
  Transaction open(*other, WriteLock::kRows);
  record_games(*other, {{1, kMondayNoon, {1, 500}}});

  // Each of these changes a bucket of scores that the open batch has changed.
  commit_games(*sql, {{2, kMondayNoon, {2, 500}}, {3, kMondayNoon, {3, 400}}});
  Transaction signing_up(*sql);
  add_account(*sql, {99, "Newcomer"});
  add_login(*sql, {"token", 99, kMondayNoon}, "browser");
  signing_up.commit();
  UserAdmin(*sql, "").remove(4);
  UserAdmin(*sql, "").reset_records(5);
  delete_expired_batch(*sql, {}, kMondayNoon);
  EXPECT_EQ(rank_of(*sql, kSizeBoard, 3), 2);
  EXPECT_TRUE(score_counts_are_exact());

  open.commit();
  EXPECT_EQ(rank_of(*sql, kSizeBoard, 3), 3);
  EXPECT_TRUE(score_counts_are_exact());
  // The next change to any score folds the parts of the counts together.
  commit_games(*sql, {{4, kMondayNoon, {3, 450}}});
  EXPECT_THAT(select("* FROM score_counts WHERE holders < 0"), IsEmpty());
}

TEST_F(StoredInBatches, TwoWritersAndAnAdminNeitherDeadlockNorMiscount) {
  constexpr int kRounds = 20;
  // Both write the same lives, in different orders.
  const auto write = [this](std::uint64_t seed) {
    const std::unique_ptr<Sql> own = connect();
    engine::Random random(seed);
    for (int round = 0; round < kRounds; ++round) {
      commit_games(*own, random_games(random, 40, 20 * round, 20));
    }
  };
  auto first = std::async(std::launch::async, write, 1);
  auto second = std::async(std::launch::async, write, 2);
  UserAdmin admin(*sql, "");
  for (int round = 0; round < kRounds; ++round) {
    admin.reset_records(2);
    admin.suspend(3, round % 2 == 0 ? kForever : 0, "");
    admin.remove(4);
    admin.prune(find_accounts(*sql, std::to_array<AccountId>({6, 5})),
                [](AccountId) { return false; });
    for (const AccountId id : {4, 5, 6}) {
      Transaction transaction(*sql);
      if (!find_account(*sql, id)) add_account(*sql, {id, "Player " + std::to_string(id)});
      transaction.commit();
    }
    std::vector<ForeignAccount> file{{.key = "Imported " + std::to_string(round)}};
    import_accounts(*sql, file, {});
    // The records of the games' first days have expired by then.
    delete_expired_batch(*sql, {}, kMondayNoon + kDaySeconds);
  }
  first.get();
  second.get();

  EXPECT_TRUE(score_counts_are_exact());
  EXPECT_GT(record_of(*sql, 1, kAllTime).games, kRounds);
  EXPECT_EQ(select("account, games, kills, deaths, total_size, seconds FROM records "
                   "WHERE period = 0 AND games > 0"),
            select("account, COUNT(*), SUM(kills), SUM(died), SUM(size), SUM(seconds) FROM games "
                   "GROUP BY account"));
  EXPECT_EQ(select("account, score FROM scores WHERE period = 0 AND measure = 0"),
            select("account, best_size FROM records WHERE period = 0"));
}

}  // namespace
}  // namespace coil::server
