// The daily challenge on a running server.
#include "daily/run.hpp"
#include "server/base/secrets.hpp"
#include "tests/replay/playing.hpp"
#include "tests/server/administered_server.hpp"
#include "tests/server/shifted_clock.hpp"

namespace coil::server {
namespace {

// A day whose twist is Last snake, where a run that is not steered soon ends.
constexpr UnixTime kDay = 20'825 * kDaySeconds;
static_assert(daily::kTwists[kDay / kDaySeconds % daily::kTwists.size()].mode == "royale");

class Daily : public AdministeredServer {
 protected:
  // The clock outlives the server.
  void TearDown() override { server.reset(); }

  void start_at(UnixTime now) {
    server.reset();
    clock.reset();
    clock.emplace(now);
    start();
    ada.port = bob.port = root.port = port;
  }

  static peer::Reply finish(peer::Browser& browser, const peer::Reply& ticket,
                            const boost::json::array& commands) {
    return browser.post(
        "/api/daily/runs",
        {{"ticket", ticket.json("ticket")}, {"name", "Ada"}, {"commands", commands}});
  }

  static peer::Reply play(peer::Browser& browser,
                          const boost::json::array& commands = {2, daily::kSpawn}) {
    return finish(browser, browser.post("/api/daily/start"), commands);
  }

  std::optional<ShiftedClock> clock;
  peer::Browser ada{0};
  peer::Browser bob{0};
};

TEST_F(Daily, ARunGetsTheScoreThatItEarnsWhateverItClaimsAndTheBestCounts) {
  start_at(kDay + 3600);
  const peer::Reply ticket = ada.post("/api/daily/start");
  const daily::Challenge challenge{static_cast<std::uint32_t>(std::stoul(ticket.json("seed"))),
                                   static_cast<std::uint32_t>(std::stoul(ticket.json("twist")))};
  EXPECT_EQ(bob.post("/api/daily/start").json("seed"), ticket.json("seed"));
  std::int64_t best = -1;
  for (const std::uint32_t heading : {0U, 300U, 600U}) {
    const std::int64_t earned =
        play_run(challenge, {{2, daily::kSpawn}, {5, heading}}, {}, 0).score;
    const peer::Reply checked = finish(ada, ticket, {2, daily::kSpawn, 3, heading});
    EXPECT_EQ(checked.json("run/score"), std::to_string(earned));
    EXPECT_EQ(checked.json("is_best"), earned > best ? "true" : "false");
    best = std::max(best, earned);
    EXPECT_EQ(checked.json("own/score") + ' ' + checked.json("players"),
              std::to_string(best) + " 1");
  }

  peer::Call claim = ada.call("POST", "/api/daily/runs");
  claim.body =
      R"({"commands": [2, 2048], "score": 999999, "ticket": ")" + ticket.json("ticket") + "\"}";
  EXPECT_EQ(fetch(claim).json("run/score"),
            std::to_string(play_run(challenge, {{2, daily::kSpawn}}, {}, 0).score));
  EXPECT_EQ(finish(bob, ticket, {2, daily::kSpawn}).json("error"), "run_expired");
  EXPECT_THAT(finish(ada, ticket, {}).json("message"), testing::HasSubstr("never has a snake"));
}

TEST_F(Daily, ReplaysAreLinkedOnceTheViewerHasHadATryAndAnAdminCanRemoveARun) {
  start_at(kDay + 3600);
  root.post("/api/setup",
            {{"token", server->setup_token()}, {"name", "Root"}, {"password", peer::kPassword}});
  const std::string key = play(ada).json("own/replay");
  EXPECT_EQ(bob.get("/api/daily").json("rows/0/replay"), "null");
  bob.sign_up("Bob");
  play(bob);
  const peer::Reply board = bob.get("/api/daily");
  EXPECT_THAT(board.body, testing::HasSubstr(key));
  EXPECT_EQ(board.json("rows/" + std::to_string(std::stoi(board.json("own/place")) - 1) + "/name"),
            "Bob");
  EXPECT_EQ(replay::played(bob.get("/api/replays/" + key + "/file").body)
                .match()
                .state()
                .find(1)
                ->profile.name,
            "Ada");
  EXPECT_EQ(bob.get("/api/me/export").json("daily_runs/0/day"), board.json("day"));

  admin("DELETE", "replays/" + key);
  bob.ask("DELETE", "/api/me", {{"password", peer::kPassword}});
  EXPECT_EQ(ada.get("/api/daily").json("rows"), "[]");

  set({{"room.replays", false}});
  EXPECT_EQ(play(ada).json("own/replay"), "null");
  admin("DELETE", "replays/" + admin("GET", "daily").json("rows/0/key"));
  EXPECT_EQ(play(ada).json("is_best"), "true");
  admin("POST", "sanctions",
        {{"kind", "ban"}, {"person", 'g' + digest(ada.cookies.at("coil_guest"))}});
  EXPECT_EQ(root.get("/api/daily").json("rows"), "[]");
}

TEST_F(Daily, ARunCountsForTheDayOnWhichItBeganAndStreaksGoOnIntoAnAccount) {
  start_at(kDay + kDaySeconds - 600);
  const peer::Reply today = ada.get("/api/daily");
  EXPECT_NEAR(std::stoi(today.json("seconds_left")), 550, 50);
  const peer::Reply ticket = ada.post("/api/daily/start");

  start_at(kDay + kDaySeconds + 60);
  const peer::Reply late = finish(ada, ticket, {2, daily::kSpawn});
  EXPECT_EQ(late.json("day") + ' ' + late.json("streak"), today.json("day") + " 1");
  const peer::Reply tomorrow = ada.get("/api/daily");
  EXPECT_EQ(tomorrow.json("own") + ' ' + tomorrow.json("streak"), "null 1");
  EXPECT_NE(ada.post("/api/daily/start").json("seed"), ticket.json("seed"));
  ada.sign_up("Ada");
  EXPECT_EQ(play(ada).json("streak"), "2");

  start_at(kDay + 3 * kDaySeconds);
  EXPECT_EQ(ada.get("/api/daily").json("streak"), "0");
  EXPECT_EQ(finish(ada, ticket, {}).json("error"), "run_expired");
}

TEST_F(Daily, RefusesWhatIsNoRunAndKeepsToItsRateAndTheServersRules) {
  start_with_admin({{"limits.daily_runs_per_minute", "4"}});
  ada.port = port;
  const peer::Reply ticket = ada.post("/api/daily/start");
  EXPECT_THAT(finish(ada, ticket, {1}).json("message"), testing::HasSubstr("commands must be"));
  EXPECT_THAT(finish(ada, ticket, {1, 2049}).json("message"), testing::HasSubstr("Each code"));
  EXPECT_EQ(ada.post("/api/daily/runs", {{"ticket", "9" + ticket.json("ticket")}}).json("error"),
            "run_expired");
  finish(ada, ticket, {-1, 0});
  EXPECT_EQ(finish(ada, ticket, {}).status, 429);

  EXPECT_EQ(ada.post("/api/daily/start", {{"name", "Root"}}).json("error"), "name_reserved");
  set({{"access.guests", false}});
  EXPECT_EQ(ada.post("/api/daily/start").json("error"), "accounts_only");
  set({{"room.daily_challenge", false}});
  EXPECT_EQ(root.get("/api/daily").json("error"), "daily_off");
  set({{"access.join_code", "sesame"}});
  EXPECT_EQ(ada.get("/api/daily").json("error"), "join_code_needed");
}

}  // namespace
}  // namespace coil::server
