// Who may take a seat as a bot. python/tests plays the bots themselves.
#include "tests/server/administered_server.hpp"

namespace coil::server {
namespace {

using peer::Browser;
using testing::HasSubstr;

using ProgrammedBots = AdministeredServer;

TEST_F(ProgrammedBots, PlayInPublicOnlyWhileTheHostAllowsIt) {
  start_with_admin();
  Browser robo(port);
  const auto join = [&] { return robo.post("/api/join", {{"name", "Robo"}, {"bot", true}}); };
  EXPECT_EQ(join().json("error"), "bots_not_allowed");

  set({{"access.public_bots", "true"}});
  const peer::Reply seat = join();
  peer::Player bot(port, seat);
  ASSERT_TRUE(bot.play_until_alive());
  EXPECT_TRUE(bot.snake()->profile.bot);
  EXPECT_EQ(robo.get("/api/rooms/" + seat.json("room")).json("allow_bots"), "true");
  EXPECT_THAT(admin("GET", "rooms/" + seat.json("room")).body, HasSubstr(R"("bot":true)"));
  const boost::json::object line{{"room", seat.json("room")}, {"text", "Beep"}};
  EXPECT_EQ(robo.post("/api/chat", line).json("error"), "bots_not_allowed");

  set({{"access.public_bots", "false"}});
  EXPECT_EQ(bot.connection.wait_for_close(), "4019 no_bots");
}

TEST_F(ProgrammedBots, HaveNoRightsAndNeverTakeOverTheirBrowsersSeat) {
  start_with_admin({{"access.public_bots", "true"}});
  Browser ada(port);
  const peer::Reply closed = ada.post("/api/rooms");
  EXPECT_EQ(ada.post("/api/join", {{"room", closed.json("room")}, {"bot", true}}).json("error"),
            "bots_not_allowed");

  const peer::Reply room = ada.post("/api/rooms", {{"allow_bots", true}, {"seats", 2}});
  const auto join = [&](Browser& browser, boost::json::object body) {
    body["room"] = room.json("room");
    return browser.post("/api/join", body);
  };
  EXPECT_EQ(join(root, {{"bot", true}}).status, 400);
  EXPECT_EQ(join(ada, {{"bot", true}, {"watch", true}}).status, 400);
  EXPECT_EQ(join(ada, {{"bot", true}, {"owner_key", room.json("owner_key")}}).status, 400);

  // In a full room, a second request replaces the caller's own seat.
  const std::string person = join(ada, {}).json("token");
  const std::string bot = join(ada, {{"bot", true}}).json("token");
  EXPECT_NE(bot, person);
  EXPECT_EQ(join(ada, {{"bot", true}}).json("token"), bot);
  EXPECT_EQ(join(ada, {}).json("token"), person);

  ada.headers["Coil-Key"] = room.json("owner_key");
  const boost::json::object promotion{{"action", "add_co_host"}, {"member", 2}};
  EXPECT_THAT(ada.post("/api/rooms/" + room.json("id") + "/members", promotion).json("message"),
              HasSubstr("A bot cannot"));
}

}  // namespace
}  // namespace coil::server
