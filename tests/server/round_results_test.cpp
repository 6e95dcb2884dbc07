// The stored results of rounds, and their CSV.
#include "server/store/round_results.hpp"

#include <boost/json/parse.hpp>

#include "server/base/csv.hpp"
#include "server/store/retention.hpp"
#include "tests/server/hosted_event.hpp"

namespace coil::server {
namespace {

using peer::Browser;
using testing::HasSubstr;
using testing::Not;
using testing::SizeIs;

TEST(Csv, KeepsEveryNameAsText) {
  const std::string guard = "\u200B";
  const std::vector<std::pair<std::string, std::string>> cases{{"Ada", "Ada"},
                                                               {"سلام", "سلام"},
                                                               {R"(a, "b")", R"(a, ""b"")"},
                                                               {"=1+1", guard + "=1+1"},
                                                               {"+cmd", guard + "+cmd"},
                                                               {"-2", guard + "-2"},
                                                               {"@SUM(A1)", guard + "@SUM(A1)"},
                                                               {"＝1", guard + "＝1"},
                                                               {"007", guard + "007"},
                                                               {"€5", guard + "€5"},
                                                               {"١٢٣", guard + "١٢٣"},
                                                               {"May 4", guard + "May 4"},
                                                               {"TRUE", guard + "TRUE"},
                                                               {"a;=1", "a;" + guard + "=1"},
                                                               {"a, =1", "a," + guard + " =1"}};
  for (const auto& [name, cell] : cases) {
    CsvWriter csv(',');
    csv.number(1).text(name).end_row();
    EXPECT_EQ(csv.csv(),
              "\xEF\xBB\xBF"
              "1,\"" +
                  cell + "\"\r\n");
  }
}

class RecordsOfRounds : public HostedEvent {
 protected:
  void play_round(peer::Player& player, std::size_t people, const std::string& number) {
    round("start", 2);
    ASSERT_TRUE(player.play_until(
        [&] { return player.is_in_round() && player.scores.top.size() == people; }));
    round("end");
    ASSERT_TRUE(player.play_until([&] { return !player.is_in_round(); }));
    ASSERT_TRUE(peer::eventually(
        [&] { return get(results).body.find("\"round\":" + number) != std::string::npos; }));
  }
};

TEST_F(RecordsOfRounds, HoldEveryRowUntilAKickOrADeletionTakesANameOut) {
  start_with_admin();
  Browser ada(port);
  Browser guest(port);
  ada.sign_up("Adelheid");
  create(ada, {{"name", "Cup"}});
  EXPECT_EQ(ada.get(results).json("error"), "no_results");
  peer::Player first(port, join(ada));
  const peer::Player second(port, join(guest, "=1+1"));
  ASSERT_NO_FATAL_FAILURE(play_round(first, 2, "1"));
  const peer::Reply json = guest.get(results);
  EXPECT_EQ(json.json("name") + json.json("series/0/planned_rounds"), "Cup2");
  EXPECT_THAT(json.json("series/0/standings"),
              testing::AllOf(HasSubstr("\"=1+1\""), HasSubstr("Adelheid")));
  EXPECT_THAT(get(results + "/csv").body, HasSubstr(",\"\u200B=1+1\",guest,,0,0,0,"));
  EXPECT_THAT(get(results + "/csv?table=standings&separator=semicolon").body,
              HasSubstr(";\"Adelheid\";account;"));

  act_on("kick", 2);
  EXPECT_TRUE(
      peer::eventually([&] { return get(results).body.find("=1+1") == std::string::npos; }));
  ASSERT_NO_FATAL_FAILURE(play_round(first, 1, "2"));
  EXPECT_THAT(boost::json::parse(guest.get(results).json("series/0/standings")).as_array(),
              SizeIs(1));
  ada.ask("DELETE", "/api/me", {{"password", peer::kPassword}});
  EXPECT_THAT(guest.get(results).body, Not(HasSubstr("Adelheid")));
  EXPECT_EQ(guest.get(results).json("series/0/rounds/0/rows/0/account"), "true");
}

TEST_F(RecordsOfRounds, AreKeptOfARoundThatEveryoneLeaves) {
  start_with_admin();
  Browser ada(port);
  create(ada);
  peer::Player player(port, join(ada, "Ada"));
  round("start");
  ASSERT_TRUE(player.play_until([&] { return !player.scores.top.empty(); }));
  player.client.ask(protocol::Leave{});
  ASSERT_TRUE(peer::eventually([&] { return get(results).status == 200; }));
  EXPECT_EQ(get(results).json("series/0/rounds/0/rows/0/name"), "Ada");
}

TEST(StoredRounds, KeepTheTimeOfTheirEndWhenSavedAgain) {
  TestDatabase store;
  store.database->prepare();
  const std::unique_ptr<Sql> sql = store.database->connect();
  for (const UnixTime time : {1000, 2000}) {
    save_round(*sql, {.room = "cup", .series = 1, .round = 1, .mode = "free", .ended_at = time});
  }
  EXPECT_EQ(rounds_of(*sql, "cup").at(0).ended_at, 1000);
}

TEST(StoredRounds, AreBoundedInNumberAndInAge) {
  TestDatabase store;
  store.database->prepare();
  const std::unique_ptr<Sql> sql = store.database->connect();
  const UnixTime now = unix_now();
  Transaction transaction(*sql);
  for (int series = 1; series <= kRoundsKeptOfRoom + 5; ++series) {
    save_round(*sql, {.room = "busy",
                      .series = series,
                      .round = 1,
                      .mode = "free",
                      .ended_at = now,
                      .rows = {{.name = "Ada"}}});
  }
  save_round(*sql, {.room = "old",
                    .event = true,
                    .mode = "free",
                    .ended_at = now - 31 * kDaySeconds,
                    .rows = {{}}});
  transaction.commit();
  delete_expired_batch(*sql, {}, now);
  EXPECT_EQ(rounds_of(*sql, "busy").front().series, 6);
  EXPECT_THAT(rounds_of(*sql, "old"), SizeIs(0));
  EXPECT_EQ(sql->number("SELECT COUNT(*) FROM round_rows"), kRoundsKeptOfRoom);
}

}  // namespace
}  // namespace coil::server
