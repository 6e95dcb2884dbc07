// `coil load` against `coil serve`, each as its own process.
#include <csignal>

#include <boost/json/parse.hpp>
#include <gmock/gmock.h>

#include "tests/peer/process.hpp"

namespace coil::cli {
namespace {

using peer::Process;
std::string load_from(Process& server) {
  return "load --json --url http://127.0.0.1:" + std::to_string(server.wait_for_port());
}

double figure(const boost::json::value& report, const std::string& path) {
  return report.at_pointer(path).to_number<double>();
}

// scripts/test runs this once more with the server under ThreadSanitizer, whose findings change
// the exit code.
TEST(Load, FiftyPlayersInSeveralRoomsAreUnharmedByChaos) {
  Process server(
      "serve --port 0 --set room.seats=20 --set room.bots=0 --set threads=3 "
      "--set arena.world_area_per_snake=0.3 --set arena.start_mass=100 "
      "--set limits.joins_per_minute=1000");
  Process load(load_from(server) + " --players 50 --verifiers 20 --seconds 12 --chaos", "",
               COIL_PROGRAM);
  const std::string line = load.wait_for_line("players_alive");
  SCOPED_TRACE(line + load.wait_for_line("times:"));
  EXPECT_EQ(load.wait_for_exit(), 0);

  const boost::json::value report = boost::json::parse(line);
  EXPECT_EQ(figure(report, "/desyncs"), 0);
  EXPECT_EQ(figure(report, "/errors"), 0);
  EXPECT_GE(figure(report, "/rooms"), 3);
  for (const char* path :
       {"/players_alive", "/updates_per_s", "/gap_p99_ms", "/bytes_per_player_s", "/snakes_in_view",
        "/segments_mean", "/food_in_view", "/view_entries_per_player_s", "/deaths_per_s",
        "/inputs_per_player_s", "/chaos/drops", "/chaos/stalls", "/chaos/malformed",
        "/chaos/floods", "/chaos/storms"}) {
    EXPECT_GT(figure(report, path), 0) << path;
  }
  kill(server.id(), SIGTERM);
  EXPECT_EQ(server.wait_for_exit(), 0);
}

TEST(Load, FiftyPlayersOverTlsAreUnharmedByChaos) {
  const TempFolder folder;
  const std::string file = folder / "both.pem";
  Process openssl(
      "req -x509 -newkey ed25519 -nodes -subj /CN=test -addext subjectAltName=IP:127.0.0.1 "
      "-keyout " +
          file + " -out " + file,
      "", "openssl");
  ASSERT_EQ(openssl.wait_for_exit(), 0);
  Process server("serve --port 0 --set limits.joins_per_minute=1000 --set tls.certificate=" + file);
  const std::string flags = "load --players 50 --seconds 3 --chaos --url https://127.0.0.1:" +
                            std::to_string(server.wait_for_port());
  EXPECT_THAT(Process(flags, "", COIL_PROGRAM).wait_for_line("times:"),
              testing::HasSubstr("The certificate is not trusted"));

  Process load(flags, "SSL_CERT_FILE=" + file, COIL_PROGRAM);
  const std::string output = load.read_output();
  EXPECT_EQ(load.wait_for_exit(), 0) << output;
  kill(server.id(), SIGTERM);
  EXPECT_EQ(server.wait_for_exit(), 0);
}

TEST(Load, FailsAndSaysWhyWhenPlayersAreRefusedOrDropped) {
  Process full("serve --port 0 --set limits.joins_per_minute=2");
  Process refused(load_from(full) + " --players 3 --seconds 1");
  EXPECT_THAT(refused.wait_for_line("times:"), testing::HasSubstr("too_many_requests"));
  EXPECT_EQ(refused.wait_for_exit(), 1);

  Process stopping("serve --port 0");
  Process dropped(load_from(stopping) + " --players 3 --seconds 60");
  dropped.wait_for_line("3 connected");
  kill(stopping.id(), SIGTERM);
  EXPECT_THAT(dropped.wait_for_line("times:"), testing::HasSubstr("stopping"));
  EXPECT_EQ(dropped.wait_for_exit(), 1);
}

TEST(Load, JoinsTheRoomThatIsNamedWithTheServersJoinCode) {
  Process server("serve --port 0 --set access.join_code=sesame");
  const std::string command = load_from(server) + " --players 2 --seconds 1";
  Process wrong(command + " --join-code barley");
  EXPECT_THAT(wrong.wait_for_line("coil:"), testing::HasSubstr("wrong_join_code"));
  EXPECT_EQ(wrong.wait_for_exit(), 1);

  Process lost(command + " --join-code sesame --room ZZZZZZZ");
  EXPECT_THAT(lost.wait_for_line("times:"), testing::HasSubstr("HTTP 404"));
  EXPECT_EQ(lost.wait_for_exit(), 1);

  EXPECT_EQ(Process(command + " --join-code sesame").wait_for_exit(), 0);
}

TEST(Bench, ARoomHasTheSameHashOnAnyNumberOfThreads) {
  const auto hash_for = [](const std::string& threads) {
    Process bench("bench room --json --players 150 --seconds 1 --threads " + threads);
    return boost::json::parse(bench.wait_for_line("hash")).at("hash");
  };
  EXPECT_EQ(hash_for("1"), hash_for("2"));
}

TEST(Load, BothCommandsRaiseTheirOpenFileLimit) {
  Process server("serve --port 0 --set room.bots=0", "ulimit -Sn 32;");
  Process load(load_from(server) + " --players 40 --verifiers 1 --seconds 1", "ulimit -Sn 32;");
  EXPECT_EQ(load.wait_for_exit(), 0);
}

TEST(Load, RefusesAnAddressThatIsNotPlainHttp) {
  Process load("load --url 127.0.0.1:8080");
  EXPECT_THAT(load.wait_for_line("coil:"), testing::HasSubstr("such as http://"));
  EXPECT_EQ(load.wait_for_exit(), 1);
}

TEST(Bench, TheSameSeedGivesTheSameHash) {
  const auto hash_for = [](const std::string& seed) {
    Process bench("bench sim --json --snakes 20 --ticks 30 --seed " + seed);
    return boost::json::parse(bench.wait_for_line("hash")).at("hash");
  };
  EXPECT_EQ(hash_for("1"), hash_for("1"));
  EXPECT_NE(hash_for("1"), hash_for("2"));
}

}  // namespace
}  // namespace coil::cli
