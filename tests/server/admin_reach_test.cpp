// A kick, a mute, a ban or a setting reaches the whole person, or is refused.
#include "server/store/records.hpp"
#include "tests/server/administered_server.hpp"

namespace coil::server {
namespace {

using peer::Browser;

class AdminReach : public AdministeredServer {
 protected:
  void SetUp() override {
    start_with_admin();
    room = admin("GET", "rooms").json("rows/0/room");
  }

  peer::Reply say(Browser& browser) {
    return browser.post("/api/chat", {{"room", room}, {"text", "hello"}});
  }

  std::string room;
};

TEST_F(AdminReach, AKickEndsEverySeatOfThatPersonAndNobodyElses) {
  Browser pest(port);
  peer::Player first(port, pest.join("Pest"));
  ASSERT_TRUE(first.play_until_alive());
  peer::Player second(port,
                      pest.post("/api/join", {{"room", pest.post("/api/rooms").json("room")}}));
  peer::Player other(port, "Other");
  ASSERT_TRUE(second.play_until_alive());
  admin("POST", "rooms/" + room + "/actions",
        {{"action", "kick"}, {"member", first.seating->member}});
  EXPECT_EQ(first.connection.wait_for_close(), "4011 removed");
  EXPECT_EQ(second.connection.wait_for_close(), "4011 removed");
  EXPECT_TRUE(other.play_until_alive());
}

TEST_F(AdminReach, ASuspensionEndsTheGuestSeatOfTheSameBrowser) {
  Browser pest(port);
  peer::Player as_guest(port, pest.join("Pest"));
  ASSERT_TRUE(as_guest.play_until_alive());
  const std::string id = pest.sign_up("Ada").json("id");
  peer::Player as_account(port, pest.join());
  ASSERT_TRUE(as_account.play_until_alive());
  admin("PUT", "users/" + id + "/suspension");
  EXPECT_EQ(as_account.connection.wait_for_close(), "4012 banned");
  EXPECT_EQ(as_guest.connection.wait_for_close(), "4012 banned");
}

TEST_F(AdminReach, ABanTakesOneWhoHasLeftOutOfTheRound) {
  for (const bool has_account : {false, true}) {
    Browser pest(port);
    if (has_account) pest.sign_up("Pest");
    const peer::Reply created = root.post("/api/rooms", {{"bots", 0}});
    room = created.json("room");
    peer::Player owner(
        port, root.post("/api/join", {{"room", room}, {"owner_key", created.json("owner_key")}}));
    peer::Player player(port, pest.post("/api/join", {{"room", room}}));
    ASSERT_TRUE(player.play_until_alive());
    const std::string person = say(pest).json("sender");
    owner.start_round();
    ASSERT_TRUE(
        owner.play_until([&] { return player.play_frame() && owner.scores.top.size() == 2; }));
    player.client.ask(protocol::Leave{});
    ASSERT_TRUE(owner.play_until(
        [&] { return std::ranges::any_of(owner.scores.top, &protocol::ScoreRow::left); }));
    admin("POST", "sanctions", {{"kind", "ban"}, {"person", person}});
    EXPECT_TRUE(owner.play_until([&] { return owner.scores.top.size() == 1; }));
  }
}

TEST_F(AdminReach, ASuspendedAccountIsOnNoBoardUntilThatIsLifted) {
  Browser ada(port);
  const std::string cheat = Browser(port).sign_up("Cheat").json("id");
  const std::string honest = ada.sign_up("Ada").json("id");
  const auto sql = store.database->connect();
  record_games(*sql, {{1, unix_now(), {std::stoll(cheat), 9000}}});
  record_games(*sql, {{2, unix_now(), {std::stoll(honest), 50}}});
  admin("PUT", "users/" + cheat + "/suspension");
  for (const std::string period : {"today", "week", "all"}) {
    const peer::Reply board = ada.get("/api/leaderboard?period=" + period);
    EXPECT_THAT(board.body, testing::Not(testing::HasSubstr("Cheat")));
    EXPECT_EQ(board.json("own/rank"), "1");
  }
  EXPECT_THAT(ada.get("/api/players").body, testing::Not(testing::HasSubstr("Cheat")));
  EXPECT_EQ(ada.get("/api/profile?name=Cheat").json("rank"), "null");
  admin("DELETE", "users/" + cheat + "/suspension");
  EXPECT_EQ(ada.get("/api/leaderboard").json("top/0/name"), "Cheat");
  EXPECT_EQ(ada.get("/api/leaderboard").json("own/rank"), "2");
}

TEST_F(AdminReach, AMuteOutlastsALogOutAndANewAccountButSparesAClassmate) {
  const std::string classmate = Browser(port).sign_up("Classmate").json("id");
  store.database->connect()->run("UPDATE accounts SET created_at = 1 WHERE id = $1",
                                 {std::stoll(classmate)});
  Browser shared(port);
  const std::string pest = shared.sign_up("Pest").json("id");
  admin("POST", "sanctions", {{"kind", "mute"}, {"person", 'a' + pest}});
  shared.post("/api/logout");
  shared.join("Guest");
  EXPECT_EQ(say(shared).json("error"), "muted");
  shared.sign_up("Pest again");
  EXPECT_EQ(shared.post("/api/chat", {{"channel", "global"}, {"text", "me"}}).json("error"),
            "muted");
  shared.log_in("Classmate");
  EXPECT_EQ(shared.post("/api/chat", {{"channel", "global"}, {"text", "hi"}}).status, 200);
  shared.post("/api/logout");
  admin("DELETE", "sanctions/" + admin("GET", "sanctions").json("rows/0/id"));
  shared.join("Guest");
  EXPECT_EQ(say(shared).status, 200);
}

TEST_F(AdminReach, AMuteOutlastsDeletingTheAccount) {
  Browser pest(port);
  admin("POST", "sanctions", {{"kind", "mute"}, {"person", 'a' + pest.sign_up("Pest").json("id")}});
  ASSERT_EQ(pest.ask("DELETE", "/api/me", {{"password", peer::kPassword}}).status, 200);
  pest.join("Guest");
  EXPECT_EQ(say(pest).json("error"), "muted");
}

TEST_F(AdminReach, AMuteThatCouldHitNobodyIsRefused) {
  const auto mute = [&](const std::string& id) {
    return admin("POST", "sanctions", {{"kind", "mute"}, {"person", 'a' + id}}).json("error");
  };
  EXPECT_EQ(mute(root_id), "cannot_mute_admin");
  EXPECT_EQ(mute("12345"), "player_not_found");
  EXPECT_EQ(admin("GET", "sanctions").json("rows"), "[]");
}

TEST_F(AdminReach, AllowingOnlyAccountsEndsTheGuestsGames) {
  peer::Player guest(port, "Guest");
  peer::Player member(port, root.join());
  ASSERT_TRUE(guest.play_until_alive());
  set({{"access.guests", "false"}});
  EXPECT_EQ(guest.connection.wait_for_close(), "4015 accounts_only");
  EXPECT_TRUE(member.play_until_alive());
}

TEST_F(AdminReach, ADeletedAccountIsToldSo) {
  Browser ada(port);
  const std::string id = ada.sign_up("Ada").json("id");
  peer::Player player(port, ada.join());
  ASSERT_TRUE(player.play_until_alive());
  admin("DELETE", "users/" + id);
  EXPECT_EQ(player.connection.wait_for_close(), "4016 deleted");
}

}  // namespace
}  // namespace coil::server
