// What /healthz, /readyz, /livez and the metrics say when something fails.
#include "tests/peer/player.hpp"
#include "tests/peer/process.hpp"
#include "tests/server/measured_server.hpp"
#include "tests/server/slow_ticks.hpp"

namespace coil::server {
namespace {

using HealthReports = MeasuredServer;

TEST_F(HealthReports, AllFailWhileARoomHangsAndPassAgainAfterwards) {
  start_with_metrics({});
  peer::Browser monitor(port);
  peer::Player player(port, "Ada");
  const auto all_answer = [&](int status) {
    return std::ranges::all_of(std::array{"/healthz", "/readyz", "/livez"}, [&](const char* path) {
      return monitor.get(path).status == status;
    });
  };
  {
    const SlowTicks hanging(std::chrono::hours(1));
    EXPECT_TRUE(comes_true([&] { return all_answer(503); }));
    EXPECT_EQ(metric("coil_rooms_up"), 0);
  }
  EXPECT_TRUE(comes_true([&] { return all_answer(200); }));
  EXPECT_EQ(metric("coil_rooms_up"), 1);
}

TEST_F(HealthReports, OnlyHealthzFailsWhileTheDatabaseDoes) {
  start_with_metrics({});
  const std::unique_ptr<Sql> sql = store.database->connect();
  sql->run("ALTER TABLE edits RENAME TO hidden", {});
  EXPECT_TRUE(comes_true([&] { return get("/healthz").status == 503; }));
  EXPECT_EQ(metric("coil_database_up"), 0);
  EXPECT_EQ(get("/readyz").status, 200);
  EXPECT_EQ(get("/livez").status, 200);
  sql->run("ALTER TABLE hidden RENAME TO edits", {});
  EXPECT_TRUE(comes_true([&] { return get("/healthz").status == 200; }));
}

TEST_F(HealthReports, HealthzFailsWhileResultsCannotBeSaved) {
  start();
  peer::Browser ada(port);
  ada.sign_up("Ada");
  peer::Player player(port, ada.join());
  ASSERT_TRUE(player.play_until_alive());
  const std::unique_ptr<Sql> sql = store.database->connect();
  sql->run("ALTER TABLE games RENAME TO hidden", {});
  player.client.ask(protocol::Leave{});
  EXPECT_TRUE(comes_true([&] { return get("/healthz").status == 503; }));
  EXPECT_EQ(get("/healthz").json("message"), "The results of games cannot be saved.");
  sql->run("ALTER TABLE hidden RENAME TO games", {});
  EXPECT_TRUE(comes_true([&] { return get("/healthz").status == 200; }));
}

TEST_F(HealthReports, CountTheLogLinesThatCouldNotBeWritten) {
  // The shell's comment sign keeps standard error out of the test's own pipe.
  peer::Process program("serve --port 0 --set metrics.port=" + std::to_string(metrics_port) +
                        " 2>/dev/full #");
  program.wait_for_port();
  EXPECT_TRUE(comes_true([&] { return metric("coil_dropped_log_lines_total") > 0; }));
}

}  // namespace
}  // namespace coil::server
