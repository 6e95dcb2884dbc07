// `coil move-to-postgres`, and PostgreSQL's own formats.
#include "server/base/start_error.hpp"
#include "server/store/daily_runs.hpp"
#include "server/store/data_folder.hpp"
#include "server/store/postgres_database.hpp"
#include "server/store/round_results.hpp"
#include "tests/cluster/running_cluster.hpp"
#include "tests/test_database.hpp"

namespace coil::cluster {
namespace {

using namespace coil::server;
using testing::HasSubstr;

class MoveToPostgres : public testing::Test {
 protected:
  // NOLINTBEGIN(readability-identifier-naming): GoogleTest's names
  static void SetUpTestSuite() { control("start postgres"); }
  static void TearDownTestSuite() { control("stop"); }
  // NOLINTEND(readability-identifier-naming)

  std::string move(int expected_exit) const {
    peer::Process job("move-to-postgres --data " + data.path + " --set 'database_url=" + url + "'");
    std::string output = job.read_output();
    EXPECT_EQ(job.wait_for_exit(), expected_exit) << output;
    return output;
  }

  TempFolder data;
  std::string url = new_schema_in(database_url());
};

auto sorted_rows(Sql& sql, const std::string& table) {
  std::vector<decltype(Row::cells)> rows;
  for (const Row& row : sql.run("SELECT * FROM " + table, {})) {
    rows.push_back(row.cells);
  }
  std::ranges::sort(rows);
  return rows;
}

TEST_F(MoveToPostgres, CopiesEveryRowAndKeepsLogins) {
  peer::Process("import " COIL_SOURCE_DIR "/tests/cli/accounts.json --data " + data.path)
      .wait_for_exit();
  peer::Process("user add Root --admin --password-stdin --data " + data.path + " <" +
                data.write("password", peer::kPassword))
      .wait_for_exit();
  peer::Process old_server("serve --port 0 --data " + data.path);
  peer::Browser root(old_server.wait_for_port());
  root.log_in("Root");
  const std::string awkward = "a \"b\",\n\\.\n\\N\t蛇";
  root.ask("PATCH", "/api/admin/settings", {{"notices.rules", awkward}});
  root.post("/api/admin/sanctions", {{"kind", "mute"}, {"address", "192.0.2.1"}, {"minutes", 99}});
  peer::Browser script(0);
  script.headers["Authorization"] =
      "Bearer " +
      root.post("/api/admin/tokens", {{"name", "cron"}, {"scopes", boost::json::array{"stats"}}})
          .json("secret");
  const peer::Reply seat = root.join();
  ASSERT_TRUE(peer::Player(root.port, seat).play_until_alive());
  peer::Browser guest(root.port);
  guest.join();
  guest.post("/api/reports", {{"room", seat.json("room")}, {"member", 1}, {"with_replay", true}});
  root.ask(
      "PUT", "/api/me/progress",
      {{"account", root.get("/api/me").json("id")}, {"revision", 0}, {"progress", {{"kills", 1}}}});
  EXPECT_THAT(move(1), HasSubstr("Another Coil server"));
  kill(old_server.id(), SIGTERM);
  old_server.wait_for_exit();

  const auto sqlite = DataFolder(data.path).connect();
  Transaction transaction(*sqlite);
  save_round(*sqlite, {.room = "key", .team_points = {3, 1}, .rows = {{.name = awkward}}});
  save_daily_run(*sqlite, {.person = "g", .name = awkward});
  transaction.commit();

  move(0);
  const auto postgres = PostgresDatabase(url).connect();
  for (const Row& table : sqlite->run("SELECT name FROM sqlite_schema WHERE type = 'table'", {})) {
    // Only a cluster keeps its events in the database.
    if (table.text(0) == "events") continue;
    const auto rows = sorted_rows(*sqlite, table.text(0));
    EXPECT_FALSE(rows.empty()) << table.text(0) << " should have something to move";
    EXPECT_EQ(sorted_rows(*postgres, table.text(0)), rows) << table.text(0);
  }
  EXPECT_THAT(move(1), HasSubstr("already has accounts"));

  peer::Process new_server("serve --port 0 --set 'database_url=" + url + "'");
  script.port = root.port = new_server.wait_for_port();
  EXPECT_EQ(root.get("/api/hello").json("rules"), awkward);
  EXPECT_EQ(root.post("/api/admin/announcements", {{"text", "Moved"}}).status, 200);
  EXPECT_EQ(script.get("/api/admin/audit").json("rows/0/detail"), "Moved");
  EXPECT_EQ(root.get("/api/profile?name=Root%00x").status, 400);
}

TEST_F(MoveToPostgres, AMigrationIsAtomicAndANewerFormatIsRefused) {
  PostgresDatabase(url).prepare();
  Migrations steps = postgres_migrations();
  steps.emplace_back("CREATE TABLE more (a BIGINT); nonsense");
  EXPECT_THROW(PostgresDatabase(url, steps).prepare(), StartError);
  steps.back() = "CREATE TABLE more (a BIGINT)";
  PostgresDatabase(url, steps).prepare();
  EXPECT_THROW(PostgresDatabase(url).prepare(), StartError);
}

}  // namespace
}  // namespace coil::cluster
