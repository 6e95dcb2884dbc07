// One server on PostgreSQL behind a real PgBouncer in transaction mode, which can also be frozen.
#include "server/store/postgres.hpp"

#include <csignal>
#include <future>

#include <fmt/core.h>

#include "tests/cluster/running_cluster.hpp"
#include "tests/free_port.hpp"

namespace coil::cluster {
namespace {

using testing::HasSubstr;

class Pooled : public testing::Test {
 protected:
  // NOLINTBEGIN(readability-identifier-naming): GoogleTest's names
  static void SetUpTestSuite() { control("start postgres"); }
  static void TearDownTestSuite() { control("stop"); }
  // NOLINTEND(readability-identifier-naming)

  void SetUp() override {
    const std::string direct = database_url();
    const std::size_t start = std::size("postgresql://coil:") - 1;
    const std::string password = direct.substr(start, direct.find('@') - start);
    const std::string name = "pooled_" + std::to_string(pooler_port);
    server::Postgres(direct).run_script("CREATE DATABASE " + name);
    // Round robin, so that two transactions in a row get different sessions.
    const std::string settings = fmt::format(
        "[databases]\ncoil = host=127.0.0.1 port={} dbname={} user=coil password={}\n"
        "[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {}\nunix_socket_dir =\n"
        "auth_type = scram-sha-256\nauth_file = {}\npool_mode = transaction\n"
        "default_pool_size = 3\nserver_round_robin = 1\nlog_connections = 0\n"
        "log_disconnections = 0\n",
        kProxy + 4, name, password, pooler_port,
        data.write("users", fmt::format("\"coil\" \"{}\"\n", password)));
    // It refuses to run as root.
    pooler.emplace(data.write("pgbouncer.ini", settings) + (geteuid() == 0 ? " -u postgres" : ""),
                   "PATH=$PATH:/usr/sbin;", "pgbouncer");
    ASSERT_NE(pooler->wait_for_line("process up"), "");
    url = fmt::format("postgresql://coil:{}@127.0.0.1:{}/coil", password, pooler_port);
  }

  std::string on_database(const std::string& command) const {
    return fmt::format("{} --data {} --set database_url={}", command, data.path, url);
  }
  int serve() {
    const std::string flags = fmt::format("--set room.bots=0 --set metrics.port={}", metrics_port);
    return coil.emplace(on_database("serve --port 0 " + flags)).wait_for_port();
  }
  bool shows(const std::string& metric) const {
    return peer::fetch(metrics_port, {.target = "/metrics"}).body.find('\n' + metric + '\n') !=
           std::string::npos;
  }
  // The kernel still accepts its connections, and nothing answers them.
  void freeze() const { kill(pooler->id(), SIGSTOP); }
  void thaw() const { kill(pooler->id(), SIGCONT); }

  TempFolder data;
  const int pooler_port = free_port();
  const int metrics_port = free_port();
  std::string url;
  std::optional<peer::Process> pooler;
  std::optional<peer::Process> coil;
};

bool has_one_game(peer::Browser& browser) {
  const peer::Reply own = browser.get("/api/me");
  return own.status == 200 && own.json("record/games") == "1";
}

TEST_F(Pooled, AccountsAreMovedInAndPlayersSignUpAndPlayAtOnce) {
  peer::Process("import " COIL_SOURCE_DIR "/tests/cli/accounts.json --data " + data.path)
      .wait_for_exit();
  ASSERT_THAT(peer::Process(on_database("move-to-postgres")).read_output(),
              HasSubstr("Copied all"));
  const int port = serve();
  EXPECT_EQ(peer::Browser(port).log_in("Ada", "abc").status, 200);
  std::vector<std::future<void>> players;
  for (const char* name : {"Bo", "Di", "Ed", "Flo"}) {
    players.push_back(std::async(std::launch::async, [=] {
      peer::Browser browser(port);
      ASSERT_EQ(browser.sign_up(name).status, 200);
      peer::Player player(port, browser.join());
      ASSERT_TRUE(player.play_until_alive());
      player.client.ask(protocol::Leave{});
      EXPECT_TRUE(peer::eventually([&] { return has_one_game(browser); }));
    }));
  }
  std::ranges::for_each(players, &std::future<void>::get);
}

TEST_F(Pooled, EveryStatementHasATimeoutThatNoSessionKeeps) {
  constexpr const char* kTimeout = "SELECT current_setting('statement_timeout')";
  server::Postgres sql(url);
  EXPECT_EQ(sql.run(kTimeout, {}).at(0).text(0), "10s");
  EXPECT_THROW(sql.run("SELECT 1 / 0", {}), server::StoreError);
  server::Transaction transaction(sql);
  EXPECT_EQ(sql.run(kTimeout, {}).at(0).text(0), "10s");
  transaction.commit();
  EXPECT_NO_THROW(
      sql.run_script("DO $$ BEGIN ASSERT current_setting('statement_timeout') = '0'; END $$"));
}

TEST_F(Pooled, StatementsArePreparedOnlyOnADirectConnection) {
  constexpr const char* kPrepared = "SELECT COUNT(*) FROM pg_prepared_statements";
  EXPECT_EQ(server::Postgres(url).number(kPrepared), 0);
  EXPECT_EQ(server::Postgres(database_url()).number(kPrepared), 1);
}

TEST_F(Pooled, ASilentDatabaseIsReportedAndUsedAgainOnceItAnswers) {
  peer::Browser ada(serve());
  ada.sign_up("Ada");
  peer::Player player(ada.port, ada.join());
  ASSERT_TRUE(player.play_until_alive());
  freeze();
  player.client.ask(protocol::Leave{});
  EXPECT_EQ(ada.get("/api/me").json("error"), "storage_failed");
  EXPECT_TRUE(peer::eventually([&] { return shows("coil_database_up 0"); }));
  thaw();
  EXPECT_TRUE(peer::eventually([&] { return shows("coil_database_up 1") && has_one_game(ada); }));
}

TEST_F(Pooled, ASilentDatabaseHoldsUpNoStopAndLosesNoResult) {
  peer::Browser ada(serve());
  ada.sign_up("Ada");
  peer::Player player(ada.port, ada.join());
  ASSERT_TRUE(player.play_until_alive());
  freeze();
  kill(coil->id(), SIGTERM);
  EXPECT_THAT(coil->read_output(), HasSubstr("The results of 1 games are kept"));
  EXPECT_EQ(coil->wait_for_exit(), 0);
  EXPECT_THAT(peer::Process(on_database("serve --port 0")).read_output(), HasSubstr("timeout"));

  thaw();
  ada.port = serve();
  EXPECT_TRUE(peer::eventually([&] { return has_one_game(ada); }));
}

}  // namespace
}  // namespace coil::cluster
