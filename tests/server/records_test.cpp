// Records and leaderboards, through the real server.
#include "server/store/records.hpp"

#include "tests/peer/player.hpp"
#include "tests/server/running_server.hpp"

namespace coil::server {
namespace {

using peer::Browser;

class Records : public RunningServer {
 protected:
  Browser with_best_size(const std::string& name, int size) {
    Browser browser(port);
    const AccountId id = std::stoll(browser.sign_up(name).json("id"));
    record_games(*store.database->connect(), {{id, unix_now(), {id, size, 1, 9, true}}});
    return browser;
  }

  std::string players() {
    const peer::Reply list = Browser(port).get("/api/players");
    std::string text;
    for (const std::string place : {"players/0/", "players/1/", "players/2/"}) {
      text += list.json(place + "name") + ' ' + list.json(place + "status") + ", ";
    }
    return text;
  }
};

TEST_F(Records, CountALifeThatIsLeftAndOneThatAStopCutsShort) {
  start({{"arena.start_mass", "77"}, {"arena.food_density", "0"}});
  Browser ada(port);
  ada.sign_up("Ada + Bo");
  peer::Player leaver(port, ada.join());
  ASSERT_TRUE(leaver.play_until_alive());
  leaver.client.ask(protocol::Leave{});
  ASSERT_TRUE(peer::eventually([&] { return ada.get("/api/me").json("record/games") == "1"; }));

  peer::Player stayer(port, ada.join());
  ASSERT_TRUE(stayer.play_until_alive());
  start();
  const peer::Reply profile = Browser(port).get("/api/profile?name=ada+%2B%20bo");
  EXPECT_EQ(profile.json("record/games"), "2");
  EXPECT_EQ(profile.json("record/deaths"), "1");
  EXPECT_EQ(profile.json("record/total_size"), "154");
  EXPECT_EQ(profile.json("games/1/size"), "77");
  EXPECT_EQ(Browser(port).get("/api/profile?name=Cy").json("error"), "player_not_found");
}

TEST_F(Records, ADeadPlayerIsOnlineAndNoLongerPlaying) {
  start(
      {{"arena.speed_small", "440"}, {"arena.world_area_min", "2"}, {"arena.shield_seconds", "0"}});
  Browser ada(port);
  ada.sign_up("Ada");
  peer::Player player(port, ada.join());
  ASSERT_TRUE(player.play_until_alive());
  player.circles = false;
  ASSERT_TRUE(player.play_until([&] { return player.snake() == nullptr; }));
  EXPECT_TRUE(peer::eventually(
      [&] { return ada.get("/api/profile?name=Ada").json("status") == "online"; }));
}

TEST_F(Records, ALeaderboardHasTheTopTenAndTheOwnRank) {
  start();
  for (int place = 1; place <= 11; ++place) {
    with_best_size("Rival " + std::to_string(place), 5000 - 100 * std::max(place, 2));
  }
  Browser ada = with_best_size("Ada", 10);
  for (const std::string period : {"today", "week", "all"}) {
    const peer::Reply board = ada.get("/api/leaderboard?by=size&period=" + period);
    EXPECT_EQ(board.json("top/1/rank"), "1");
    EXPECT_EQ(board.json("top/9/name"), "Rival 10");
    EXPECT_ANY_THROW(board.json("top/10"));
    EXPECT_EQ(board.json("own/rank"), "12");
  }
  EXPECT_EQ(ada.get("/api/leaderboard?by=kd").json("own/rank"), "null");
  EXPECT_EQ(Browser(port).get("/api/leaderboard").json("own"), "null");
  EXPECT_EQ(ada.get("/api/leaderboard?period=year").json("error"), "bad_request");
}

TEST_F(Records, PlayersAreListedByStatusThenSizeUnlessTheyHideIt) {
  start();
  with_best_size("Large", 300);
  const Browser middling = with_best_size("Middling", 200);
  Browser small = with_best_size("Small", 100);
  std::optional<peer::Events> page(middling);
  peer::Player player(port, small.join());
  ASSERT_TRUE(player.play_until_alive());
  EXPECT_TRUE(peer::eventually(
      [&] { return players() == "Small playing, Middling online, Large offline, "; }));

  small.ask("PATCH", "/api/me", {{"hides_status", true}});
  EXPECT_EQ(players(), "Middling online, Large offline, Small offline, ");
  const peer::Reply profile = Browser(port).get("/api/profile?name=Small");
  EXPECT_EQ(profile.json("status"), "offline");
  EXPECT_EQ(profile.json("games/0/ended_at"), "null");
  page.reset();
  EXPECT_TRUE(
      peer::eventually([&] { return players().starts_with("Large offline, Middling off"); }));
}

}  // namespace
}  // namespace coil::server
