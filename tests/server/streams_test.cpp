// Event streams: their two transports, and how many an address may hold.
#include "tests/server/administered_server.hpp"

namespace coil::server {
namespace {

using EventStreams = AdministeredServer;
using testing::HasSubstr;

TEST_F(EventStreams, AlsoComeOverAWebSocketWithTheFirstPingAlone) {
  start_with_admin();
  peer::Connection socket(port);
  socket.upgrade("/api/events");
  const auto receive = [&] {
    const std::vector<std::uint8_t> bytes = socket.receive().value_or(std::vector<std::uint8_t>());
    return std::string(bytes.begin(), bytes.end());
  };
  EXPECT_THAT(receive(), HasSubstr(R"(data: {"type":"live")"));
  EXPECT_EQ(receive(), "data: {\"type\":\"ping\"}\n\n");
  socket.ping("from a proxy");
  admin("POST", "announcements", {{"text", "Hear ye"}});
  ASSERT_TRUE(peer::eventually([&] { return receive().find("Hear ye") != std::string::npos; }));

  // A listener has nothing to say.
  socket.send(std::vector<std::uint8_t>{1});
  EXPECT_TRUE(peer::eventually([&] { return receive().empty(); }));
  EXPECT_EQ(fetch(peer::upgrade_call("/api/events", {{"Origin", "http://other.test"}})).status,
            403);
  EXPECT_EQ(fetch(peer::upgrade_call("/api/admin/dashboard")).status, 401);
}

TEST_F(EventStreams, AtTheLimitABrowserReplacesItsOwnOldest) {
  start_with_admin({{"limits.players_per_address", "1"}});
  peer::Events oldest(root);
  peer::Events newer(root);
  oldest.texts_until("live");
  newer.texts_until("live");
  peer::Events newest(root);
  newest.texts_until("live");
  EXPECT_EQ(oldest.next().body, "");
  admin("POST", "announcements", {{"text", "Hear ye"}});
  EXPECT_EQ(newer.next().json("text"), "Hear ye");
  EXPECT_EQ(newest.next().json("text"), "Hear ye");

  peer::Browser other(port);
  other.sign_up("Bo");
  EXPECT_EQ(other.get("/api/events").status, 429);
}

TEST_F(EventStreams, GuestsOnTheMenuGetNoticesAndTakeNothingFromPlayers) {
  start_with_admin({{"limits.players_per_address", "1"}});
  peer::Events visitor(peer::Browser(port), "/api/events?only=notices");
  visitor.wait_until_open();
  EXPECT_EQ(peer::Browser(port).get("/api/events?only=notices").status, 429);

  peer::Events(root).texts_until("live");
  peer::Browser player(port);
  player.join("Ada");
  peer::Events(player).texts_until("live");
  root.post("/api/chat", {{"text", "chat"}});
  admin("POST", "announcements", {{"text", "Hear ye"}});
  EXPECT_EQ(visitor.next().json("text"), "Hear ye");
}

}  // namespace
}  // namespace coil::server
