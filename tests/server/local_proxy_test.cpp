// A proxy on the server's own machine, with trusted_proxies left empty.
#include <unistd.h>

#include "tests/server/running_server.hpp"

namespace coil::server {
namespace {

class LocalProxy : public RunningServer {
 protected:
  void SetUp() override { start({{"limits.joins_per_minute", "1"}}); }

  int join_as(const std::string& forwarded_for, const std::string& from = "127.0.0.1") const {
    const peer::Call call = peer::join_call("Ada", {{"X-Forwarded-For", forwarded_for}});
    return peer::Connection(port, from).fetch(call).status;
  }

  bool tells_players_apart() const {
    return join_as("192.0.2.1") == 200 && join_as("192.0.2.2") == 200;
  }
};

TEST_F(LocalProxy, GivesEachPlayerTheirOwnLimits) {
  EXPECT_TRUE(tells_players_apart());
  EXPECT_EQ(join_as("192.0.2.1"), 429);
}

TEST_F(LocalProxy, HoldsMoreConnectionsThanOneAddressMay) {
  start({{"limits.connections_per_address", "1"}});
  peer::Connection first(port);
  EXPECT_EQ(first.fetch({}).status, 200);
  EXPECT_EQ(get("/").status, 200);
}

TEST_F(LocalProxy, IsBelievedOnlyForTheAddressThatItAppended) {
  EXPECT_EQ(join_as("192.0.2.1, 127.0.0.1"), 200);
  EXPECT_EQ(join_as("192.0.2.2, 127.0.0.1"), 429);
}

TEST_F(LocalProxy, NobodyElseIsBelieved) {
  EXPECT_EQ(join_as("192.0.2.1", "127.0.0.2"), 200);
  EXPECT_EQ(join_as("192.0.2.2", "127.0.0.2"), 429);
}

TEST_F(LocalProxy, IsNotBelievedWhenOthersAreNamed) {
  start({{"limits.joins_per_minute", "1"}, {"trusted_proxies", "10.0.0.1"}});
  EXPECT_FALSE(tells_players_apart());
}

TEST_F(LocalProxy, IsNotBelievedOnceAVisitorHasComeThroughItWithoutTheHeader) {
  get("/api/hello", {{"Host", "play.example"}});
  EXPECT_FALSE(tells_players_apart());

  // As from nginx with nothing but proxy_pass, which replaces the host.
  start({{"limits.joins_per_minute", "1"}, {"public_url", "https://play.example/"}});
  fetch(peer::create_room_call("{}", {{"Origin", "https://play.example"}}));
  EXPECT_FALSE(tells_players_apart());
}

TEST_F(LocalProxy, IsStillBelievedAfterLocalPlayersHealthChecksAndStrangers) {
  get("/api/hello", {{"Host", "localhost:8080"}, {"Origin", "http://localhost:8080"}});
  std::array<char, 256> own_name{};
  gethostname(own_name.data(), own_name.size() - 1);
  get("/api/hello", {{"Host", own_name.data() + (':' + std::to_string(port))}});
  get("/healthz", {{"Host", "play.example"}});
  get("/api/hello", {{"Origin", "https://other.example"}});
  get("/api/hello", {{"Host", "play.example"}, {"X-Forwarded-For", "junk, 192.0.2.9"}});
  peer::Connection(port, "127.0.0.2")
      .fetch({.target = "/api/hello", .headers = {{"Host", "play.example"}}});
  EXPECT_TRUE(tells_players_apart());
}

}  // namespace
}  // namespace coil::server
