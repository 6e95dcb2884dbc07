// Mutes, bans, reports, announcements and the dashboard, through the real server.
#include "tests/server/administered_server.hpp"

namespace coil::server {
namespace {

using peer::Browser;
using testing::HasSubstr;

class Moderation : public AdministeredServer {
 protected:
  void SetUp() override {
    start_with_admin();
    room = admin("GET", "rooms").json("rows/0/room");
  }

  peer::Reply say(Browser& browser, const std::string& text) {
    return browser.post("/api/chat", {{"room", room}, {"text", text}});
  }

  std::string room;
};

TEST_F(Moderation, AGuestIsMutedAndBannedByIdentityUntilThatIsLifted) {
  Browser pest(port);
  Browser other(port);
  peer::Player player(port, pest.join("Pest"));
  other.join("Other");
  peer::Events events(pest);
  events.texts_until("live");
  const std::string person = say(pest, "spam").json("sender");
  admin("POST", "sanctions", {{"kind", "mute"}, {"person", person}, {"reason", "Spam"}});
  events.texts_until(R"("type":"muted","reason":"Spam")");
  EXPECT_EQ(say(pest, "more").json("reason"), "Spam");
  EXPECT_EQ(say(other, "peace").status, 200);
  admin("DELETE", "sanctions/" + admin("GET", "sanctions").json("rows/0/id"));
  EXPECT_EQ(say(pest, "sorry").status, 200);

  ASSERT_TRUE(player.play_until_alive());
  admin("POST", "sanctions", {{"kind", "ban"}, {"person", person}, {"minutes", 5}});
  EXPECT_EQ(player.connection.wait_for_close(), "4012 banned");
  EXPECT_EQ(pest.join("New name").json("error"), "banned");
  EXPECT_EQ(pest.sign_up("New account").json("error"), "banned");
  EXPECT_EQ(other.join().status, 200);
}

TEST_F(Moderation, AnAddressIsBannedOnlyForATimeAndNeverItsAdmins) {
  for (const char* from : {"127.0.0.1", "127.0.0.1", "127.0.0.2"}) {
    Browser(port, from).join();
  }
  root.join();
  EXPECT_EQ(admin("GET", "reach?address=127.0.0.1").json("players"), "2");
  boost::json::object ban{{"kind", "ban"}, {"address", "127.0.0.1"}};
  EXPECT_THAT(admin("POST", "sanctions", ban).json("message"), HasSubstr("30 days"));
  ban["minutes"] = 60;
  admin("POST", "sanctions", ban);
  EXPECT_TRUE(peer::eventually([&] { return admin("GET", "rooms").json("rows/0/people") == "2"; }));
  EXPECT_EQ(Browser(port).join().json("error"), "banned");
  EXPECT_EQ(Browser(port, "127.0.0.2").join().status, 200);
  EXPECT_EQ(root.join().status, 200);
}

TEST_F(Moderation, AReportWaitsWithTheChatAndItsMessageCanBeDeleted) {
  Browser pest(port);
  Browser victim(port);
  pest.join("<Pest>");
  victim.join("Victim");
  peer::Events events(victim);
  events.texts_until("live");
  const peer::Reply insult = say(pest, "insult");
  const auto report = [&](const char* by, const boost::json::value& whom) {
    return victim.post("/api/reports", {{by, whom}, {"room", room}, {"reason", by}});
  };
  EXPECT_EQ(report("member", 99).json("error"), "player_gone");
  EXPECT_EQ(report("sender", insult.json("sender").c_str()).status, 200);

  EXPECT_EQ(admin("GET", "messages").json("rows/0/player/name"), "<Pest>");
  admin("DELETE", "messages/" + insult.json("id"));
  events.texts_until(R"("unsay","id":)" + insult.json("id"));
  EXPECT_EQ(admin("GET", "messages").json("rows"), "[]");

  const peer::Reply queue = admin("GET", "reports");
  EXPECT_EQ(queue.json("rows/0/player/person"), insult.json("sender"));
  EXPECT_EQ(queue.json("rows/0/reporter"), "Victim");
  EXPECT_EQ(queue.json("rows/0/chat/0/text"), "insult");
  EXPECT_EQ(queue.json("rows/0/chat/0/deleted"), "true");
  EXPECT_EQ(queue.json("rows/0/sanctions"), "[]");
  admin("POST", "sanctions", {{"kind", "mute"}, {"person", insult.json("sender")}});
  EXPECT_EQ(admin("GET", "reports").json("rows/0/sanctions"), R"(["mute"])");
  admin("DELETE", "reports/" + queue.json("rows/0/id"));
  EXPECT_EQ(admin("GET", "reports").json("rows"), "[]");
}

TEST_F(Moderation, AReportTellsNamesakesApartAndKeepsEarlierEvidence) {
  Browser innocent(port);
  Browser pest(port);
  Browser victim(port);
  innocent.join("Sam");
  peer::Player player(port, pest.join("Sam"));
  ASSERT_TRUE(player.play_until_alive());
  victim.join("Victim");
  const peer::Reply insult = say(pest, "insult");
  const boost::json::object report{
      {"member", player.seating->member}, {"room", room}, {"reason", "Rude"}};
  victim.post("/api/reports", report);
  admin("DELETE", "messages/" + insult.json("id"));
  victim.post("/api/reports", report);

  const peer::Reply queue = admin("GET", "reports");
  EXPECT_EQ(queue.json("rows/0/player/person"), insult.json("sender"));
  EXPECT_EQ(queue.json("rows/1/player/person"), insult.json("sender"));
  EXPECT_THAT(queue.body, HasSubstr("insult"));
}

TEST_F(Moderation, ANewBanNeverShortensOneInForce) {
  Browser guest(port);
  guest.join("Guest");
  const std::string account = "a" + Browser(port).sign_up("Ada").json("id");
  for (const std::string& person : {say(guest, "spam").json("sender"), account}) {
    boost::json::object ban{{"kind", "ban"}, {"person", person}, {"minutes", 60}};
    EXPECT_EQ(admin("POST", "sanctions", ban).status, 200);
    ban["minutes"] = 5;
    EXPECT_EQ(admin("POST", "sanctions", ban).json("error"), "longer_in_force");
    ban.erase("minutes");
    EXPECT_EQ(admin("POST", "sanctions", ban).status, 200);
  }
}

TEST_F(Moderation, ANewJoinCodeLeavesThoseWhoPlayInTouch) {
  Browser pupil(port);
  pupil.join();
  set({{"access.join_code", "Otter"}});
  peer::Events events(pupil, "/api/events?room=" + room);
  events.texts_until("live");
  EXPECT_EQ(say(pupil, "Still here").status, 200);
  admin("POST", "announcements", {{"text", "Five minutes"}});
  events.texts_until("Five minutes");
  EXPECT_EQ(pupil.join().json("error"), "join_code_needed");
}

TEST_F(Moderation, TheRosterFollowsARenameThereAndBack) {
  Browser ada(port);
  const std::string id = ada.sign_up("Ada").json("id");
  ada.join();
  for (const char* name : {"Bo", "Ada"}) {
    admin("PATCH", "users/" + id, {{"name", name}});
    EXPECT_EQ(admin("GET", "rooms/" + room).json("rows/0/player/name"), name);
  }
}

TEST_F(AdministeredServer, AGhostTakesNobodysSeat) {
  start_with_admin({{"room.seats", "1"}, {"limits.rooms", "1"}});
  const std::string room = admin("GET", "rooms").json("rows/0/room");
  EXPECT_EQ(admin("POST", "rooms/" + room + "/ghost").status, 200);
  EXPECT_EQ(Browser(port).join().status, 200);
}

TEST_F(Moderation, AnAnnouncementReachesOneRoomOrAllEvenWithChatOff) {
  set({{"chat.mode", "off"}});
  Browser inside(port);
  inside.join();
  peer::Events member(inside, "/api/events?room=" + room);
  peer::Events outsider(Browser(port), "/api/events?room=" + room);
  member.wait_until_open();
  outsider.wait_until_open();
  admin("POST", "announcements", {{"text", "To one"}, {"room", room}});
  EXPECT_EQ(member.next().json("text"), "To one");
  admin("POST", "announcements", {{"text", "To all"}});
  EXPECT_EQ(member.next().json("text"), "To all");
  EXPECT_EQ(outsider.next().json("text"), "To all");
}

TEST_F(Moderation, ActionsFindTheirPlayerOrSayWhyNot) {
  peer::Player player(port, "Ada");
  ASSERT_TRUE(player.play_until_alive());
  admin("POST", "rooms/" + room + "/ghost");
  const peer::Reply members = admin("GET", "rooms/" + room);
  EXPECT_ANY_THROW(members.json("rows/1"));
  EXPECT_EQ(members.json("rows/0/snake/key"), std::to_string(player.snake()->key));
  const auto act = [&](const char* action) {
    return admin("POST", "rooms/" + room + "/actions",
                 {{"member", player.seating->member}, {"action", action}, {"reason", "Why"}});
  };
  act("kill");
  ASSERT_TRUE(player.play_until([&] { return player.snake() == nullptr; }));
  EXPECT_EQ(act("freeze").json("error"), "no_snake");
  act("kick");
  EXPECT_EQ(player.connection.wait_for_close(), "4011 removed");
  EXPECT_TRUE(peer::eventually([&] { return act("kick").status == 404; }));
  EXPECT_EQ(admin("GET", "rooms/none").json("error"), "room_not_found");
}

TEST_F(Moderation, AFlooderIsListed) {
  peer::Player flooder(port, "Flooder");
  for (int i = 0; i < 3000; ++i) {
    flooder.client.ask(protocol::Play{});
  }
  EXPECT_EQ(flooder.connection.wait_for_close(), "4005 flooding");
  ASSERT_TRUE(peer::eventually([&] { return admin("GET", "offenders").json("rows") != "[]"; }));
  EXPECT_EQ(admin("GET", "offenders").json("rows/0/player/name"), "Flooder");
}

TEST_F(Moderation, TheDashboardShowsTheProcessTheRoomAndItsWorld) {
  peer::Player player(port, "Ada");
  ASSERT_TRUE(player.play_until([&] { return player.client.replica().tick > 5; }));
  peer::Events dashboard(root, "/api/admin/dashboard?room=" + room);
  std::map<std::string, peer::Reply> events;
  while (events.size() < 2) {
    const peer::Reply event = dashboard.next();
    events[event.json("type")] = event;
  }
  const auto figure = [&](const std::string& name) {
    return std::stod(events["figures"].json(name));
  };
  for (const char* name : {"cpu_seconds", "memory_bytes", "threads", "connections", "sent_bytes",
                           "rooms/0/food", "rooms/0/systems_ms/movement"}) {
    EXPECT_GT(figure(name), 0) << name;
  }
  // With PostgreSQL there is no data folder.
  if (store.url.empty()) {
    EXPECT_GT(figure("data_bytes"), 0);
  }
  EXPECT_EQ(figure("rooms/0/players"), 1);
  EXPECT_LT(figure("rooms/0/mean_ms"), figure("rooms/0/longest_ms"));
  const engine::Point head = player.snake()->body.head();
  EXPECT_NEAR(std::stoi(events["world"].json("snakes/3")), engine::to_units(head.x), 600);
  EXPECT_THAT(events["world"].json("spawns"), testing::EndsWith(",1]"));
}

}  // namespace
}  // namespace coil::server
