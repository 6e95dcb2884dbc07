// Three nodes that behave as one server for players and admins.
#include <csignal>
#include <set>
#include <thread>

#include "tests/cluster/running_cluster.hpp"
#include "tests/replay/playing.hpp"

namespace coil::cluster {
namespace {

using peer::Browser;
using peer::Events;
using peer::eventually;
using peer::Player;
using peer::Reply;
using testing::Contains;
using testing::HasSubstr;
using testing::Not;

using Nodes = RunningCluster;

Reply join_room(Browser& browser, const Reply& room, const std::string& name = "") {
  return browser.post("/api/join", {{"name", name}, {"room", room.json("room")}});
}

void expect_unhealthy_but_serving(Browser& browser, const std::string& why) {
  EXPECT_TRUE(
      eventually([&] { return browser.get("/healthz").body.find(why) != std::string::npos; }));
  EXPECT_EQ(browser.get("/healthz").status, 503);
  EXPECT_EQ(browser.get("/readyz").status, 200);
  EXPECT_EQ(browser.get("/livez").status, 200);
}

TEST_F(Nodes, PutPlayersWhoJoinThroughDifferentNodesInOneRoom) {
  std::set<std::string> sockets;
  for (const char* node : {"c", "a", "b"}) {
    const Reply seat = new_browser(node).join();
    sockets.insert(seat.json("socket"));
    EXPECT_TRUE(Player(kProxy, seat).play_until_alive());
  }
  EXPECT_EQ(sockets.size(), 1);
}

TEST_F(Nodes, AllKnowAnInvitationAtOnceAndItsSocketNamesItsNode) {
  const Reply room = open_room("b");
  for (const char* node : kNodes) {
    Browser friend_of_owner = new_browser(node);
    EXPECT_EQ(friend_of_owner.get("/api/rooms/" + room.json("room")).json("socket"),
              "ws/b/" + room.json("room"));
    EXPECT_TRUE(Player(kProxy, join_room(friend_of_owner, room)).play_until_alive());
  }
}

TEST_F(Nodes, SaveAClipOfAnotherNodesRoomAndShareOneDailyChallenge) {
  const Reply room = open_room("a");
  Browser ann = new_browser("b");
  const Reply seat = join_room(ann, room, "Ann");
  Player player(kProxy, seat);
  ASSERT_TRUE(player.play_until_alive());
  admin_at("c").post("/api/admin/rooms/" + room.json("room") + "/actions",
                     {{"action", "kill"}, {"member", player.seating->member}});
  ASSERT_TRUE(player.play_until([&] { return player.snake() == nullptr; }));
  ann.headers["Coil-Key"] = seat.json("token");
  const std::string key = ann.post("/api/clips", {{"room", room.json("room")}}).json("replay");
  const std::string file = new_browser("c").get("/api/replays/" + key + "/file").body;
  EXPECT_THAT(replay::names_in(file), Contains("Ann"));
  EXPECT_GT(replay::played(file).recorded_ticks(), 0U);

  const Reply ticket = ann.post("/api/daily/start");
  EXPECT_EQ(new_browser("a").post("/api/daily/start").json("twist"), ticket.json("twist"));
  ann.port = port_of("c");
  const Reply checked =
      ann.post("/api/daily/runs", {{"ticket", ticket.json("ticket")}, {"commands", {2, 2048}}});
  ann.port = port_of("a");
  EXPECT_EQ(
      ann.post("/api/daily/runs", {{"ticket", ticket.json("ticket")}, {"commands", {2, 2048}}})
          .json("run/score"),
      checked.json("own/score"));
}

TEST_F(Nodes, CarryChatAnnouncementsAndDeletionsToEveryone) {
  const Reply room = open_room("a");
  Browser ann = new_browser("a");
  Events at_home(ann, '/' + join_room(ann, room, "Ann").json("socket") + "/events");
  Browser bo = new_browser("c");
  Events far_away(bo);
  at_home.wait_until_open();
  far_away.wait_until_open();

  ann.port = port_of("b");
  const auto say = [&](const char* channel, const char* text) {
    return ann.post("/api/chat",
                    {{"room", room.json("room")}, {"channel", channel}, {"text", text}});
  };
  EXPECT_EQ(say("room", "among us").status, 200);
  EXPECT_TRUE(
      eventually([&] { return at_home.next().body.find("among us") != std::string::npos; }));
  const Reply said = say("global", "to all 🐍");
  EXPECT_THAT(far_away.texts_until("to all 🐍"), Not(Contains("among us")));

  Browser admin = admin_at("b");
  EXPECT_EQ(admin.ask("DELETE", "/api/admin/messages/" + said.json("id")).status, 200);
  EXPECT_EQ(far_away.next().json("type"), "unsay");
  admin.post("/api/admin/announcements", {{"text", "Hello all"}});
  EXPECT_EQ(far_away.next().json("text"), "Hello all");
}

TEST_F(Nodes, LetAnAdminSeeAndActOnAnotherNodesRoom) {
  const Reply room = open_room("c");
  Browser guest = new_browser("c");
  Player player(kProxy, join_room(guest, room, "Guest"));
  ASSERT_TRUE(player.play_until_alive());

  Browser admin = admin_at("a");
  const std::string path = "/api/admin/rooms/" + room.json("room");
  const Reply members = admin.get(path);
  EXPECT_EQ(members.json("rows/0/player/name"), "Guest");
  EXPECT_EQ(node_of(admin.post(path + "/ghost")), "c");
  admin.post(path + "/actions", {{"action", "freeze"}, {"member", 1}});
  EXPECT_TRUE(player.play_until([&] { return player.snake()->snake.frozen; }));

  Events dashboard(admin, "/api/admin/dashboard?node=c&room=" + room.json("room"));
  const Reply figures = dashboard.next();
  EXPECT_EQ(figures.json("node"), "c");
  EXPECT_EQ(figures.json("nodes/1/node"), "b");
  EXPECT_THAT(figures.body, HasSubstr(room.json("room")));
  EXPECT_TRUE(eventually([&] { return dashboard.next().json("type") == "world"; }));

  const std::string person = members.json("rows/0/player/person");
  EXPECT_EQ(admin.get("/api/admin/reach?person=" + person).json("players"), "1");
  admin.post("/api/admin/sanctions", {{"kind", "ban"}, {"person", person}});
  EXPECT_EQ(player.connection.wait_for_close(), "4012 banned");

  const Reply preview = admin.post("/api/admin/prunings", {{"inactive_days", 30}});
  admin.port = port_of("b");
  EXPECT_EQ(admin.post("/api/admin/prunings/" + preview.json("id")).status, 200);
}

TEST_F(Nodes, HonourAnApiTokenAndItsRevocationEverywhere) {
  const Reply made = admin_at("a").post(
      "/api/admin/tokens", {{"name", "cron"}, {"scopes", boost::json::array{"rooms", "stats"}}});
  Browser script = new_browser("b");
  script.headers["Authorization"] = "Bearer " + made.json("secret");
  const std::string room = "/api/rooms/" + open_room("c").json("room");
  EXPECT_EQ(script.ask("PATCH", room, {{"name", "Relayed"}}).json("name"), "Relayed");
  EXPECT_EQ(script.get("/api/admin/audit").json("rows/0/token"), "cron");

  Events dashboard(script, "/api/admin/dashboard");
  dashboard.wait_until_open();
  admin_at("a").ask("DELETE", "/api/admin/tokens/" + made.json("token/id"));
  EXPECT_EQ(script.get(room + "/state").json("error"), "token_invalid");
  EXPECT_TRUE(eventually([&] { return dashboard.next().body.empty(); }));
}

TEST_F(Nodes, ApplyASettingEverywhere) {
  Browser guest = new_browser("c");
  Player player(kProxy, join_room(guest, open_room("c")));
  admin_at("a").ask("PATCH", "/api/admin/settings", {{"arena.turn_small", "5"}});
  EXPECT_TRUE(player.play_until([&] { return player.client.replica().rules.turn_small == 5; }));
}

TEST_F(Nodes, GiveAnAccountOneSnakeOneStatusAndOneLogOut) {
  Browser ada = new_browser("a");
  ada.sign_up("Ada");
  Player first(kProxy, join_room(ada, open_room("a")));
  ASSERT_TRUE(first.play_until_alive());
  Player second(kProxy, join_room(ada, open_room("b")));
  ASSERT_TRUE(second.play_until_alive());
  EXPECT_EQ(first.connection.wait_for_close(), "4003 replaced");

  ada.port = port_of("c");
  EXPECT_TRUE(
      eventually([&] { return ada.get("/api/profile?name=Ada").json("status") == "playing"; }));
  ada.post("/api/logout");
  EXPECT_EQ(second.connection.wait_for_close(), "4010 logged_out");
}

TEST_F(Nodes, ShareTheLimitsOnSignUpsAndWrongPasswords) {
  Browser one = new_browser("a");
  for (int i = 0; i < 4; ++i) {
    one.port = port_of(kNodes[i % 3]);
    EXPECT_EQ(one.sign_up("Many " + std::string(i + 1, 'x')).status, i < 3 ? 200 : 429);
  }
  Browser guesser = new_browser("a");
  for (int i = 0; i < 11; ++i) {
    guesser.port = port_of(kNodes[i % 3]);
    EXPECT_EQ(guesser.log_in("Many x", "not the one").status, i < 10 ? 401 : 429);
  }
}

TEST_F(Nodes, MoveARoomWithItsSnakesItsOwnerItsKicksAndItsRound) {
  const Reply room = open_room("b", {{"bots", 0}, {"seats", 5}});
  const std::string code = room.json("room");
  Browser admin = admin_at("a");
  admin.ask("PATCH", "/api/admin/settings", {{"arena.start_mass", "321"}});
  Browser owner = new_browser("a");
  owner.sign_up("Owner");
  const Reply seat =
      owner.post("/api/join", {{"room", code}, {"owner_key", room.json("owner_key")}});
  Player before(kProxy, seat);
  Browser guest = new_browser("a");
  join_room(guest, room);
  ASSERT_TRUE(before.play_until_alive());
  before.kick(2);
  before.start_round();
  ASSERT_TRUE(before.play_until([&] { return before.is_in_round() && before.snake() != nullptr; }));
  admin.ask("PATCH", "/api/admin/settings", {{"arena.start_mass", nullptr}});

  std::jthread stopping([] { control("stop b"); });
  while (before.play_frame()) {
  }
  EXPECT_EQ(before.connection.wait_for_close(), "4014 moved");
  const Reply moved = owner.get("/api/rooms/" + code);
  EXPECT_NE(node_of(moved), "b");
  EXPECT_EQ(moved.json("seats"), "5");
  Player after(kProxy, seat_in(moved, seat));
  ASSERT_TRUE(after.play_until([&] { return after.snake() && !after.party.members.empty(); }));
  EXPECT_EQ(after.snake()->snake.mass, 321);
  EXPECT_EQ(after.snake()->body, before.snake()->body);
  EXPECT_EQ(after.round.phase_deadline, before.round.phase_deadline);
  EXPECT_EQ(after.snake()->profile.name, "Owner");
  EXPECT_TRUE(after.is_owner());
  EXPECT_TRUE(after.is_in_round());
  EXPECT_EQ(join_room(guest, room).json("error"), "kicked");
}

TEST_F(Nodes, LoseOnlyTheRoomsOfOneThatIsKilled) {
  const Reply lost = open_room("a");
  const Reply kept = open_room("c");
  control("kill a");
  Browser browser = new_browser("b");
  EXPECT_TRUE(Player(kProxy, browser.join()).play_until_alive());
  EXPECT_TRUE(
      eventually([&] { return join_room(browser, lost).json("error") == "room_not_found"; }));
  EXPECT_EQ(join_room(browser, kept).status, 200);
}

TEST_F(Nodes, NeitherRestoreNorSaveRoomsOnDisk) {
  std::string variables = control("env");
  std::ranges::replace(variables, '\n', ' ');
  const TempFolder data;
  const std::string serve = "serve --port 0 --data " + data.path;
  peer::Process single(serve);
  const std::string code = Browser(single.wait_for_port()).post("/api/rooms").json("room");
  kill(single.id(), SIGTERM);
  ASSERT_EQ(single.wait_for_exit(), 0);
  const auto saved_files = [&] {
    return std::set<std::filesystem::path>(std::filesystem::directory_iterator(data / "rooms"), {});
  };
  const auto before = saved_files();

  peer::Process node(serve + " --set cluster.node=d --set cluster.drain_seconds=0", variables);
  EXPECT_EQ(Browser(node.wait_for_port()).get("/api/rooms/" + code).status, 404);
  kill(node.id(), SIGTERM);
  EXPECT_EQ(node.wait_for_exit(), 0);
  EXPECT_EQ(saved_files(), before);
}

TEST_F(Nodes, KeepRunningWithoutNatsAndCatchUpAfterwards) {
  const Reply room = open_room("a");
  Browser bea = new_browser("b");
  bea.sign_up("Bea");
  Player player(kProxy, join_room(bea, room));
  ASSERT_TRUE(player.play_until_alive());
  control("kill nats");

  const std::uint32_t tick = player.client.replica().tick;
  EXPECT_TRUE(player.play_until([&] { return player.client.replica().tick > tick + 150; }));
  Browser guest = new_browser("b");
  EXPECT_EQ(node_of(guest.join()), "b");
  EXPECT_EQ(join_room(guest, room).json("error"), "server_busy") << "not that it is gone";
  expect_unhealthy_but_serving(guest, "NATS is out of reach.");
  bea.post("/api/logout");
  EXPECT_FALSE(player.play_until([] { return false; }));

  restore_cluster();
  EXPECT_EQ(node_of(join_room(guest, room)), "a");
  EXPECT_TRUE(eventually([&] { return guest.get("/healthz").status == 200; }));
}

TEST_F(Nodes, KeepRunningWithoutPostgresAndSaveTheQueuedResultsOfAStoppedNode) {
  Browser cy = new_browser("a");
  cy.sign_up("Cy");
  const Reply seat = cy.join();
  Player player(kProxy, seat);
  ASSERT_TRUE(player.play_until_alive());
  control("kill postgres");

  EXPECT_EQ(cy.get("/api/me").json("error"), "storage_failed");
  expect_unhealthy_but_serving(cy, "The database does not answer.");
  const std::uint32_t tick = player.client.replica().tick;
  EXPECT_TRUE(player.play_until([&] { return player.client.replica().tick > tick + 30; }));
  player.client.ask(protocol::Leave{});
  EXPECT_EQ(player.connection.wait_for_close(), "4009 left");
  control("stop " + node_of(seat));

  restore_cluster();
  EXPECT_TRUE(eventually([&] { return cy.get("/api/me").json("record/games") == "1"; }));
}

TEST_F(Nodes, RefuseBadSettingsAndShowNoPassword) {
  std::string variables = control("env");
  std::ranges::replace(variables, '\n', ' ');
  const auto startup_error = [](const std::string& flags, const std::string& environment) {
    peer::Process node("serve --port 0 " + flags, environment);
    std::string output = node.read_output();
    EXPECT_EQ(node.wait_for_exit(), 1) << output;
    EXPECT_THAT(output, Not(HasSubstr("sesame")));
    return output;
  };
  EXPECT_THAT(startup_error("--set cluster.node=a", variables),
              HasSubstr("Another node is called a"));
  EXPECT_THAT(startup_error("--set database_url=", variables), HasSubstr("needs database_url"));
  const std::string at = "coil:sesame@127.0.0.1:";
  EXPECT_THAT(startup_error("--set cluster.node=d --set cluster.nats_url=nats://" + at +
                                std::to_string(kProxy + 5),
                            variables),
              HasSubstr("Cannot connect"));
  EXPECT_THAT(
      startup_error("--set database_url=postgresql://" + at + std::to_string(kProxy + 4), ""),
      HasSubstr("password authentication failed"));
  for (const std::string password : {"sesame%", "open@sesame", "sesame/sesame"}) {
    EXPECT_THAT(
        startup_error("--set database_url=postgresql://coil:" + password + "@127.0.0.1/db", ""),
        HasSubstr("cannot be read"));
  }
}

class FirstAdmin : public testing::Test {
 protected:
  void TearDown() override { control("stop"); }
};

TEST_F(FirstAdmin, ALinkWorksOnAnyNodeUntilItsOwnRestarts) {
  setenv("CLUSTER_PROGRAM", peer::program_under_test().c_str(), 1);
  const auto start_and_read_token = [] {
    const std::string output = control("start");
    return output.substr(output.find("#setup=") + 7, 32);
  };
  const auto set_up = [](const std::string& token) {
    return Browser(port_of("c"))
        .post("/api/setup", {{"token", token}, {"name", "Root"}, {"password", peer::kPassword}})
        .status;
  };
  const std::string old_token = start_and_read_token();
  control("kill a");
  const std::string new_token = start_and_read_token();
  EXPECT_EQ(set_up(old_token), 403);
  EXPECT_EQ(set_up(new_token), 200);
}

TEST_F(Nodes, AnEventIsHostedThroughAnyNodeAndReopensWhenItsNodeDies) {
  Browser admin = admin_at("b");
  const Reply event = admin.post("/api/rooms", {{"seats", 200}, {"mode", "teams"}, {"bots", 0}});
  const std::string path = "/api/rooms/" + event.json("id");
  Browser owner = new_browser("a");
  owner.headers["Coil-Key"] = event.json("owner_key");
  const std::string fresh = owner.post(path + "/code").json("room");
  Browser guest = new_browser("c");
  EXPECT_EQ(guest.get(path).status, 404);
  EXPECT_EQ(node_of(guest.post("/api/join", {{"room", fresh}})), "b");
  EXPECT_EQ(guest.get(path).json("room"), fresh);
  EXPECT_EQ(owner.post(path + "/round", {{"action", "start"}, {"rounds", 3}}).status, 200);
  owner.ask("PATCH", path, {{"name", "Cup"}});

  control("kill b");
  ASSERT_TRUE(eventually([&] { return owner.get(path + "/state").status == 200; }));
  const Reply state = owner.get(path + "/state");
  EXPECT_EQ(state.json("name") + state.json("round/rounds"), "Cup3");
  EXPECT_TRUE(eventually([&] { return guest.post("/api/join", {{"room", fresh}}).status == 200; }));
  EXPECT_EQ(owner.ask("DELETE", path).status, 200);
  EXPECT_EQ(guest.get("/api/rooms/" + fresh).status, 404);
}

}  // namespace
}  // namespace coil::cluster
