// The queries, on a real database of either kind.
#include <thread>

#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include "server/store/account_search.hpp"
#include "server/store/audit.hpp"
#include "server/store/data_folder.hpp"
#include "server/store/logins.hpp"
#include "server/store/rankings.hpp"
#include "server/store/reports.hpp"
#include "server/store/retention.hpp"
#include "server/store/sanctions.hpp"
#include "tests/test_database.hpp"

namespace coil::server {
namespace {

using testing::ElementsAre;
using testing::FieldsAre;

constexpr UnixTime kWednesdayNoon = 1'798'632'000;

class Stored : public testing::Test {
 public:
  Stored() {
    store.database->prepare();
    connection = store.database->connect();
    // Nothing here is about crashes.
    if (store.url.empty()) connection->run("PRAGMA synchronous = OFF", {});
  }

  Sql& sql() const { return *connection; }
  void add(AccountId id) const { add_account(sql(), {id, "Player " + std::to_string(id)}); }
  void play(AccountId id, int size, int kills = 0, UnixTime at = kWednesdayNoon) {
    record_games(sql(), {{++last_game, at, {id, size, kills, 30, true}}});
  }

  TestDatabase store;
  std::unique_ptr<Sql> connection;
  std::int64_t last_game = 0;
};

TEST(SqliteConnections, WaitForTheDisk) {
  const TempFolder temporary;
  DataFolder folder(temporary.path);
  folder.prepare();
  EXPECT_EQ(folder.connect()->number("PRAGMA synchronous"), 2);
  EXPECT_EQ(folder.connect()->run("PRAGMA journal_mode", {}).at(0).text(0), "wal");
}

TEST_F(Stored, AGameCountsOnceAndNotAtAllWithoutItsAccount) {
  add(1);
  const Game game{77, kWednesdayNoon, {1, 500, 3, 60, true}};
  record_games(sql(), {game});
  record_games(sql(), {game});
  record_games(sql(), {{78, kWednesdayNoon, {1, 200, 1, 5, false}}});
  play(2, 900);
  EXPECT_EQ(record_of(sql(), 1, kAllTime), (Record{2, 4, 1, 500, 700, 65}));
  EXPECT_THAT(top_ranked(sql(), {kAllTime, Measure::kSize}, 10), ElementsAre(FieldsAre(1, 1)));
}

TEST_F(Stored, ATransactionThatIsNotCommittedLeavesNothing) {
  {
    const Transaction transaction(sql());
    add(1);
  }
  EXPECT_FALSE(find_account(sql(), 1));
  EXPECT_EQ(find_lookalike(sql(), "Player 1"), 0);
}

TEST_F(Stored, DaysAndWeeksHaveTheirOwnBoards) {
  for (const AccountId id : {1, 2, 3, 4}) {
    add(id);
  }
  play(1, 100);
  play(2, 200, 0, kWednesdayNoon - kDaySeconds);
  play(3, 300, 0, kWednesdayNoon - 4 * kDaySeconds);
  EXPECT_THAT(top_ranked(sql(), {day_of(kWednesdayNoon), Measure::kSize}, 10),
              ElementsAre(FieldsAre(1, 1)));
  EXPECT_THAT(top_ranked(sql(), {week_of(kWednesdayNoon), Measure::kSize}, 10),
              ElementsAre(FieldsAre(2, 1), FieldsAre(1, 2)));
  EXPECT_THAT(top_ranked(sql(), {kAllTime, Measure::kSize}, 10),
              ElementsAre(FieldsAre(3, 1), FieldsAre(2, 2), FieldsAre(1, 3)));
  EXPECT_EQ(rank_of(sql(), {kAllTime, Measure::kSize}, 4), 0);
}

TEST_F(Stored, ARankByKillsPerDeathTakesTenGames) {
  add(1);
  for (int game = 1; game <= 10; ++game) {
    EXPECT_EQ(rank_of(sql(), {kAllTime, Measure::kKillsPerDeath}, 1), 0);
    play(1, 10, 5);
  }
  EXPECT_EQ(rank_of(sql(), {kAllTime, Measure::kKillsPerDeath}, 1), 1);
}

RC_GTEST_FIXTURE_PROP(Stored, ARankIsOneMoreThanThoseAheadAfterAnyGamesAndDeletions, ()) {
  std::map<AccountId, int> best;
  for (int step = 0; step < 40; ++step) {
    const AccountId id = *rc::gen::inRange(1, 12);
    if (*rc::gen::inRange(0, 8) == 7) {
      delete_account(sql(), id);
      best.erase(id);
      continue;
    }
    if (!best.contains(id)) add(id);
    // Around the edges of the runs that are counted together.
    const int size = 1024 * *rc::gen::inRange(1, 5) + *rc::gen::inRange(-2, 3);
    play(id, size);
    best[id] = std::max(best[id], size);
  }
  for (const auto& own : best) {
    const auto ahead =
        std::ranges::count_if(best, [&](auto& it) { return it.second > own.second; });
    RC_ASSERT(rank_of(sql(), {kAllTime, Measure::kSize}, own.first) == 1 + ahead);
  }
}

TEST_F(Stored, OldGamesLoginsAndAddressesExpireButTotalsStay) {
  add(1);
  const auto ago = [](int days) { return kWednesdayNoon - days * kDaySeconds; };
  for (int game = 0; game < 1200; ++game) {
    play(1, 900, 1, ago(91));
  }
  play(1, 50, 0, ago(89));
  play(1, 20);
  for (const int days : {91, 31, 29}) {
    add_login(sql(), {std::to_string(days), 1, ago(days), 0, "192.0.2.1"}, std::to_string(days));
  }
  const Record before = record_of(sql(), 1, kAllTime);
  EXPECT_TRUE(delete_expired_batch(sql(), {}, kWednesdayNoon));
  EXPECT_FALSE(delete_expired_batch(sql(), {}, kWednesdayNoon));

  EXPECT_EQ(games_of(sql(), 1, 100).size(), 2);
  EXPECT_EQ(record_of(sql(), 1, kAllTime), before);
  EXPECT_EQ(record_of(sql(), 1, week_of(ago(89))), Record());
  EXPECT_EQ(rank_of(sql(), {day_of(kWednesdayNoon), Measure::kSize}, 1), 1);
  EXPECT_FALSE(find_login(sql(), "91") || knows_browser(sql(), 1, "91"));
  EXPECT_EQ(find_login(sql(), "31")->address, "");
  EXPECT_EQ(find_login(sql(), "29")->address, "192.0.2.1");
}

TEST_F(Stored, OldReportsSanctionsAndAuditEntriesExpire) {
  const UnixTime now = unix_now();
  for (const int days : {1, 3, 31}) {
    add_report(sql(), {.id = days,
                       .created_at = now - days * kDaySeconds,
                       .reporter = std::to_string(days),
                       .address = "192.0.2.1"});
    add_to_audit(sql(), {.at = now - 12 * days * kDaySeconds});
    add_sanction(
        sql(),
        {.id = days, .target = std::to_string(days), .until = now + (2 - days) * kDaySeconds});
  }
  delete_expired_batch(sql(), {.address_days = 2}, now);
  EXPECT_THAT(open_reports(sql(), {0, 9}),
              ElementsAre(testing::Field(&Report::address, ""),
                          testing::Field(&Report::address, "192.0.2.1")));
  EXPECT_EQ(audit_entries(sql(), {0, 9}).size(), 2);
  EXPECT_EQ(sql().number("SELECT COUNT(*) FROM sanctions"), 1);
}

TEST_F(Stored, AnAccountKeepsItsLatestGames) {
  add(1);
  const Transaction transaction(sql());
  std::vector<Game> games;
  for (int game = 1; game <= kGamesKept + 100; ++game) {
    games.push_back({game, kWednesdayNoon + game, {1, game}});
  }
  record_games(sql(), games);
  EXPECT_EQ(games_of(sql(), 1, 2 * kGamesKept).back().result.size, 101);
  EXPECT_EQ(record_of(sql(), 1, kAllTime).games, kGamesKept + 100);
}

TEST_F(Stored, AnAccountKeepsItsLatestLogins) {
  add(1);
  for (int time = 1; time <= kMaxLoginsPerAccount + 1; ++time) {
    add_login(sql(), {std::to_string(time), 1, time}, "browser");
  }
  EXPECT_EQ(logins_of(sql(), 1).size(), kMaxLoginsPerAccount);
  EXPECT_FALSE(find_login(sql(), "1"));
  end_logins(sql(), 1, "another");
  EXPECT_FALSE(knows_browser(sql(), 1, "browser"));
}

TEST_F(Stored, ASearchIsFilteredAndItsRecordsAreReadAtOnce) {
  add_account(sql(), {.id = 1, .name = "Cara", .admin = true});
  add_account(sql(), {.id = 2, .name = "Bea", .suspended_until = kForever});
  add_account(sql(), {.id = 3, .name = "Ada", .suspended_until = 1});
  add_account(sql(), {.id = 4, .name = "Ed", .admin = true, .suspended_until = kForever});
  play(2, 70);
  const auto records_found = [&](UserFilter filter) {
    return records_of(sql(), search_accounts(sql(), "A", filter, {0, 9}), day_of(kWednesdayNoon));
  };
  using testing::Key;
  EXPECT_THAT(records_found(UserFilter::kAll), ElementsAre(Key(1), Key(2), Key(3)));
  EXPECT_THAT(records_found(UserFilter::kAdmins), ElementsAre(FieldsAre(1, Record())));
  EXPECT_THAT(records_found(UserFilter::kSuspended),
              ElementsAre(FieldsAre(2, Record{1, 0, 1, 70, 70, 30})));
}

TEST_F(Stored, WritersTakeTurns) {
  add(1);
  const auto count_up = [this] {
    const std::unique_ptr<Sql> own = store.database->connect();
    for (int i = 0; i < 25; ++i) {
      Transaction transaction(*own);
      Account account = *find_account(*own, 1);
      ++account.seen_at;
      save_account(*own, account);
      transaction.commit();
    }
  };
  std::jthread other(count_up);
  count_up();
  other.join();
  EXPECT_EQ(find_account(sql(), 1)->seen_at, 50);
}

TEST_F(Stored, LookalikesAreRebuiltForAnotherUnicodeVersion) {
  add(1);
  sql().run("UPDATE likenesses SET likeness = 'old ' || likeness", {});
  sql().run("INSERT INTO facts VALUES ('unicode', '1.0')", {});
  refresh_likenesses(sql());
  EXPECT_EQ(find_lookalike(sql(), "PIayer l"), 1);
}

}  // namespace
}  // namespace coil::server
