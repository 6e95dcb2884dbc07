// `coil serve` as a host runs it.
#include <csignal>
#include <list>
#include <thread>

#include <fcntl.h>
#include <gmock/gmock.h>
#include <sys/stat.h>

#include "net/descriptor.hpp"
#include "tests/peer/player.hpp"
#include "tests/peer/process.hpp"

namespace coil::cli {
namespace {

using peer::Process;
using testing::HasSubstr;

TEST(Serve, AStopSignalTellsThePlayersAndExitsCleanly) {
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
    Process server("serve --port 0");
    peer::Player player(server.wait_for_port(), "Ada");
    ASSERT_TRUE(player.play_until_alive());
    kill(server.id(), signal);
    EXPECT_EQ(player.connection.wait_for_close(), "4007 stopping");
    EXPECT_EQ(server.wait_for_exit(), 0);
  }
}

TEST(Serve, UnderNohupAHangUpIsIgnored) {
  Process server("serve --port 0", "trap '' HUP;");
  server.wait_for_port();
  kill(server.id(), SIGHUP);
  kill(server.id(), SIGTERM);
  EXPECT_THAT(server.wait_for_line("Stopping"), HasSubstr("SIGTERM"));
}

// A named pipe that is full, and that nobody reads.
struct FullPipe {
  FullPipe() {
    while (write(reader.number(), "full", 4) > 0) {
    }
  }

  TempFolder folder;
  std::string path = folder / "pipe";
  net::Descriptor reader{mkfifo(path.c_str(), 0600) == 0 ? open(path.c_str(), O_RDWR | O_NONBLOCK)
                                                         : -1};
};

TEST(Serve, PlaysAndStopsWhileNobodyReadsItsLog) {
  const FullPipe pipe;
  // The shell's comment sign keeps standard error out of the test's own pipe.
  Process server("serve --port 0 --set log_level=debug 2>" + pipe.path + " #");
  const int port = server.wait_for_port();
  EXPECT_EQ(peer::fetch(port, peer::create_room_call()).status, 200);
  EXPECT_TRUE(peer::Player(port, "Ada").play_until_alive());
  kill(server.id(), SIGTERM);
  EXPECT_EQ(server.wait_for_exit(), 0);
}

TEST(Serve, LogsAndStopsWhileNobodyReadsItsStandardOutput) {
  const FullPipe pipe;
  Process server("serve --port 0 2>&1 >" + pipe.path + " #");
  server.wait_for_line("are kept in");
  kill(server.id(), SIGTERM);
  EXPECT_THAT(server.wait_for_line("Stopping"), HasSubstr("SIGTERM"));
  EXPECT_EQ(server.wait_for_exit(), 0);
}

TEST(Serve, AFailedStartExitsWhileNobodyReadsItsLog) {
  const FullPipe pipe;
  Process server("serve --port 0 --data /dev/null/data 2>" + pipe.path + " #");
  EXPECT_EQ(server.wait_for_exit(), 1);
}

TEST(Serve, AfterTheHostSleepsTheGameGoesOnWithNoCatchingUp) {
  Process server("serve --port 0 --set room.bots=0");
  peer::Player player(server.wait_for_port(), "Ada");
  ASSERT_TRUE(player.play_until_alive());
  const auto start = std::chrono::steady_clock::now();
  const std::uint32_t goal = player.client.replica().tick + 45;
  kill(server.id(), SIGSTOP);
  std::this_thread::sleep_for(std::chrono::seconds(2));
  kill(server.id(), SIGCONT);
  ASSERT_TRUE(player.play_until([&] { return player.client.replica().tick >= goal; }));
  // The sleep, and then most of those ticks at their own pace. A slow machine only adds to it.
  EXPECT_GT(std::chrono::steady_clock::now() - start, std::chrono::milliseconds(2500));
  EXPECT_EQ(player.client.desyncs(), 0);
}

TEST(Serve, SaysHowToLetOthersJoin) {
  Process server("serve --port 0");
  EXPECT_THAT(server.wait_for_line("join"), HasSubstr("--host 0.0.0.0"));
}

TEST(Serve, OnAllAddressesShowsTheOneThatOthersCanOpen) {
  Process server("serve --port 0 --host 0.0.0.0");
  const int port = server.wait_for_port();
  const std::string link =
      peer::fetch(port, peer::create_room_call("{}", {{"Host", "localhost"}})).json("link");
  EXPECT_THAT(server.wait_for_line("join"),
              HasSubstr(link == "null" ? "once this machine is on a network"
                                       : link.substr(0, link.find('?'))));
}

TEST(Serve, WarnsThatDebugIsOn) {
  Process server("serve --port 0 --set debug=true");
  EXPECT_THAT(server.wait_for_line("warn"), HasSubstr("any player can teleport"));
}

TEST(Serve, OutOfDescriptorsItRefusesNewRoomsAndGoesOn) {
  Process server(
      "serve --port 0 --set limits.new_rooms_per_minute=999 --set "
      "limits.private_rooms_per_address=999",
      "ulimit -n 128;");
  peer::Connection connection(server.wait_for_port());
  peer::Reply reply;
  do {
    reply = connection.fetch(peer::create_room_call());
  } while (reply.status == 200);
  EXPECT_EQ(reply.json("error"), "server_busy");
  EXPECT_EQ(connection.fetch({.target = "/healthz"}).status, 200);
}

TEST(Serve, HasThePageInside) {
  Process server("serve --port 0");
  EXPECT_THAT(peer::fetch(server.wait_for_port(), {}).body, HasSubstr("</html>"));
}

TEST(Serve, APortInUseSaysSo) {
  Process first("serve --port 0");
  const std::string port = std::to_string(first.wait_for_port());
  Process second("serve --port " + port);
  EXPECT_THAT(second.wait_for_line("coil:"), HasSubstr(port + " on 127.0.0.1 is already in use"));
  EXPECT_EQ(second.wait_for_exit(), 1);
}

TEST(Serve, AWrongSettingStopsTheStartAndSaysWhereItWasSet) {
  for (const auto& [before, flags, complaint] : std::vector<std::array<std::string, 3>>{
           {"", "--port 70000", "--port: port cannot be \"70000\""},
           {"", "--set room.bot=1", "Did you mean room.bots?"},
           {"", "--set logo=a.png", "Did you mean site.logo?"},
           {"", "--set motd=Hello", "is not a setting. `coil serve --help` lists them all."},
           {"", "--domain 192.0.2.1", "domain cannot be"},
           {"", "--domain a.test:8443", "no port or path"},
           {"", "--domain '*.a.test'", "domain cannot be"},
           {"", "--domain a.test --set tls.acme_url=http://127.0.0.1:1/", "must be an https URL"},
           {"",
            "--domain a.test --set tls.acme_url=https://127.0.0.1:1/ --set "
            "cluster.nats_url=nats://127.0.0.1:1",
            "Give the proxy the domain"},
           {"", "--set tls.key=a.pem", "but tls.certificate is not"},
           {"", "--set tls.http_port=8081", "needs domain or tls.certificate"},
           {"", "--set tls.certificate=/no/such.pem", "Cannot read the certificate"},
           {"", "--set room.bots", "--set takes key=value"},
           {"", "--config /no/such.toml", "Cannot read the settings file"},
           {"COIL_ROOM_SEATS=0", "", "COIL_ROOM_SEATS: room.seats cannot be"}}) {
    Process server("serve " + flags, before);
    EXPECT_THAT(server.wait_for_line(""), HasSubstr(complaint));
    EXPECT_EQ(server.wait_for_exit(), 1);
  }
}

TEST(Serve, ADomainGivesTheDefaultsOfAPublicSite) {
  const std::string shown =
      Process("config show --set domain=https://Bücher.Example/ --set tls.http_port=8081")
          .read_output();
  for (const char* line : {"host = \"::\"", "port = \"443\"", "tls.http_port = \"8081\"",
                           "public_url = \"https://xn--bcher-kva.example/\""}) {
    EXPECT_THAT(shown, HasSubstr(line));
  }
}

TEST(Serve, OutlivesRunningOutOfFileDescriptors) {
  Process server("serve --port 0", "ulimit -n 128;");
  const int port = server.wait_for_port();
  peer::Player player(port, "Ada");
  ASSERT_TRUE(player.play_until_alive());
  {
    std::list<peer::Connection> crowd;
    while (crowd.size() < 128) {
      crowd.emplace_back(port);
    }
    EXPECT_THAT(server.wait_for_line("Cannot accept"), HasSubstr("Too many open files"));
    EXPECT_TRUE(player.play_frame());
  }
  EXPECT_EQ(peer::fetch(port, {.target = "/healthz"}).status, 200);
  kill(server.id(), SIGTERM);
  const std::string log = server.read_output();
  EXPECT_EQ(server.wait_for_exit(), 0) << log;
}

TEST(Version, IsPrinted) {
  Process program("--version");
  EXPECT_THAT(program.wait_for_line(""), testing::MatchesRegex("coil [0-9.]+\n"));
  EXPECT_EQ(program.wait_for_exit(), 0);
}

}  // namespace
}  // namespace coil::cli
