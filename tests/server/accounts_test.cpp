// Accounts, through the real server's API.
#include <future>

#include "tests/peer/player.hpp"
#include "tests/server/running_server.hpp"

namespace coil::server {
namespace {

using Accounts = RunningServer;
using peer::Browser;
using peer::kPassword;
using testing::HasSubstr;
using testing::MatchesRegex;
using testing::Not;

TEST_F(Accounts, ALoginOutlivesTheServerAndNoSecretIsStored) {
  start();
  Browser ada(port);
  EXPECT_EQ(ada.get("/api/me").json("error"), "not_logged_in");
  const peer::Reply made = ada.sign_up(" Ada ");
  EXPECT_THAT(made.cookies.at(0),
              MatchesRegex("coil_login=[0-9a-f]{32}; Path=/; Max-Age=.*; HttpOnly; SameSite=Lax"));
  server.reset();
  const std::string stored = store.contents();
  EXPECT_THAT(stored, HasSubstr("$argon2id$v=19$m=65536,t=2,p=1$"));
  for (const std::string& secret : {ada.cookies["coil_login"], ada.cookies["coil_guest"],
                                    made.json("recovery_code"), std::string(kPassword)}) {
    EXPECT_EQ(stored.find(secret), std::string::npos) << secret;
  }

  start();
  ada.port = port;
  EXPECT_EQ(ada.get("/api/me").json("name"), "Ada");
  EXPECT_EQ(ada.get("/api/hello").json("account/id"), made.json("id"));
  EXPECT_EQ(Browser(port).log_in("ADA").json("id"), made.json("id"));
}

TEST_F(Accounts, CookiesAreSecureOverTlsAndOtherSitesChangeNothing) {
  start({{"public_url", "https://example.org/games/snake/"}});
  Browser ada(port);
  EXPECT_THAT(ada.sign_up("Ada").cookies.at(0), MatchesRegex(".*Path=/games/snake/;.*; Secure"));
  for (const char* origin : {"https://example.com", "null"}) {
    ada.headers["Origin"] = origin;
    EXPECT_EQ(ada.post("/api/logout").json("error"), "forbidden_origin");
    EXPECT_EQ(ada.ask("DELETE", "/api/me", {{"password", kPassword}}).status, 403);
  }
  EXPECT_EQ(ada.get("/api/me").status, 200);
}

TEST_F(Accounts, ANameIsReservedAgainstSignUpsAndGuestsThatLookLikeIt) {
  start();
  Browser paul(port);
  paul.sign_up("Paul");
  for (const char* name : {"paul", "PauI", "P\u0430ul", "Pa\u200bul", "Ｐａｕｌ", "Pau1"}) {
    EXPECT_EQ(Browser(port).sign_up(name).json("error"), "name_taken") << name;
    EXPECT_EQ(Browser(port).join(name).json("error"), "name_reserved") << name;
  }
  EXPECT_EQ(Browser(port).log_in("PauI").status, 401);

  peer::Player guest(port, Browser(port).join("Paula"));
  peer::Player owner(port, paul.join("Somebody else"));
  ASSERT_TRUE(guest.play_until_alive() && owner.play_until_alive());
  EXPECT_FALSE(guest.snake()->profile.account);
  EXPECT_TRUE(owner.snake()->profile.account);
  EXPECT_EQ(owner.snake()->profile.name, "Paul");
}

TEST_F(Accounts, SigningUpSaysWhatIsWrong) {
  start({{"blocked_words", "rude"}, {"limits.sign_ups_per_hour", "1"}});
  Browser browser(port);
  EXPECT_EQ(browser.sign_up(" ").json("error"), "name_empty");
  EXPECT_EQ(browser.sign_up(std::string(25, 'a')).json("error"), "name_too_long");
  EXPECT_EQ(browser.sign_up("Mr RUDE").json("error"), "blocked_word");
  EXPECT_EQ(browser.join("Mr RUDE").json("error"), "blocked_word");
  EXPECT_EQ(browser.sign_up("Ada", "蛇蛇蛇蛇蛇蛇蛇").json("error"), "password_too_short");
  EXPECT_EQ(browser.sign_up("Ada", std::string(1025, 'a')).json("error"), "password_too_long");
  EXPECT_EQ(browser.sign_up("'); DROP TABLE 蛇 --", "caf\u00e9 au lait").status, 200);
  EXPECT_EQ(browser.log_in("'); drop table 蛇 --", "cafe\u0301 au lait").status, 200);
  EXPECT_EQ(browser.sign_up("Bo").json("error"), "too_many_requests");
  EXPECT_EQ(Browser(port, "127.0.0.2").sign_up("Bo").status, 200);
}

TEST_F(Accounts, AWholeClassCanSignUpAtOnceAndOneNameGoesToOne) {
  start();
  std::vector<std::future<int>> pupils;
  for (int i = 0; i < 32; ++i) {
    const std::string name = "Pupil " + std::to_string(std::min(i, 29));
    pupils.push_back(std::async([this, name] { return Browser(port).sign_up(name).status; }));
  }
  std::map<int, int> statuses;
  for (std::future<int>& pupil : pupils) {
    ++statuses[pupil.get()];
  }
  EXPECT_EQ(statuses, (std::map<int, int>{{200, 30}, {409, 2}}));
}

TEST_F(Accounts, AGuesserIsStoppedButTheOwnerIsNotLockedOut) {
  start();
  Browser owner(port);
  owner.sign_up("Ada");
  owner.post("/api/logout");
  Browser classmate(port);
  for (int guess = 0; guess < 10; ++guess) {
    EXPECT_EQ(classmate.log_in("Ada", "guess").json("error"), "wrong_password");
  }
  EXPECT_EQ(classmate.log_in("Ada").json("error"), "too_many_failures");
  EXPECT_EQ(owner.log_in("Ada").status, 200);
  EXPECT_EQ(Browser(port, "127.0.0.2").log_in("Ada").status, 200);
}

TEST_F(Accounts, LoggingOutEndsThisLoginOrAllWithTheirGames) {
  start();
  Browser home(port);
  Browser phone(port);
  home.sign_up("Ada");
  phone.log_in("Ada");
  Browser copy = home;
  peer::Player playing(port, phone.join());
  peer::Events events(phone);
  home.post("/api/logout");
  EXPECT_EQ(home.cookies["coil_login"], "");
  EXPECT_EQ(copy.get("/api/me").status, 401);
  EXPECT_EQ(phone.get("/api/me").status, 200);
  ASSERT_TRUE(playing.play_until_alive());

  home.log_in("Ada");
  home.post("/api/logout", {{"everywhere", true}});
  EXPECT_EQ(phone.get("/api/me").status, 401);
  EXPECT_EQ(playing.connection.wait_for_close(), "4010 logged_out");
  EXPECT_ANY_THROW(events.texts_until("no such event"));
}

TEST_F(Accounts, ANewPasswordNeedsTheOldAndEndsOtherLogins) {
  start();
  Browser home(port);
  Browser thief(port);
  home.sign_up("Ada");
  thief.log_in("Ada");
  const auto change = [&](const char* old) {
    return home.post("/api/me/password", {{"password", old}, {"new_password", "new secret"}})
        .status;
  };
  EXPECT_EQ(change("wrong"), 401);
  EXPECT_EQ(change(kPassword), 200);
  EXPECT_EQ(home.get("/api/me").status, 200);
  EXPECT_EQ(thief.get("/api/me").status, 401);
  EXPECT_EQ(thief.log_in("Ada").status, 401);
  EXPECT_EQ(thief.log_in("Ada", "new secret").status, 200);
}

TEST_F(Accounts, ANewPasswordLeavesOnlyThisBrowsersSeats) {
  start();
  Browser home(port);
  Browser phone(port);
  home.sign_up("Ada");
  phone.log_in("Ada");
  Browser old_cookies = home;
  Browser thief(port);
  thief.cookies["coil_login"] = home.cookies["coil_login"];
  const auto watch = [](Browser& browser) { return browser.post("/api/join", {{"watch", true}}); };
  peer::Player on_phone(port, watch(phone));
  peer::Player stolen(port, watch(thief));
  const peer::Reply seat = home.join();
  peer::Player other_tab(port, seat);
  ASSERT_TRUE(other_tab.play_until_alive());

  home.post("/api/me/password", {{"password", kPassword}, {"new_password", "new secret"}});
  EXPECT_EQ(old_cookies.get("/api/me").status, 401);
  EXPECT_EQ(on_phone.connection.wait_for_close(), "4010 logged_out");
  EXPECT_EQ(stolen.connection.wait_for_close(), "4010 logged_out");
  const boost::json::object line{{"room", seat.json("room")}, {"channel", "room"}, {"text", "hi"}};
  EXPECT_EQ(home.post("/api/chat", line).status, 200);

  home.ask("DELETE", "/api/me", {{"password", "new secret"}});
  EXPECT_THAT(other_tab.connection.wait_for_close(), HasSubstr("deleted"));
}

TEST_F(Accounts, ARecoveryCodeWorksOnceHoweverItIsTyped) {
  start();
  Browser old(port);
  const std::string first = old.sign_up("Ada").json("recovery_code");
  std::string code =
      old.post("/api/me/recovery-code", {{"password", kPassword}}).json("recovery_code");
  std::ranges::transform(code, code.begin(), [](char c) { return c == '-' ? ' ' : toupper(c); });
  Browser fresh(port);
  const auto recover = [&](const std::string& name, const std::string& typed) {
    return fresh.post("/api/recover",
                      {{"name", name}, {"code", typed}, {"password", "new secret"}});
  };
  EXPECT_EQ(recover("Ada", first).json("error"), "wrong_code");
  EXPECT_EQ(recover("Nobody", "").json("error"), "wrong_code");
  const std::string next = recover("ada", code).json("recovery_code");
  EXPECT_EQ(fresh.get("/api/me").status, 200);
  EXPECT_EQ(old.get("/api/me").status, 401);
  EXPECT_EQ(recover("Ada", code).json("error"), "wrong_code");
  EXPECT_EQ(recover("Ada", next).status, 200);
  EXPECT_EQ(old.log_in("Ada", "new secret").status, 200);
}

TEST_F(Accounts, TheSkinFollowsThePlayer) {
  start();
  Browser home(port);
  home.sign_up("Ada");
  const boost::json::object skin{{"head", 5}, {"body", {6, 7, 8}}, {"trail", "ice"}};
  EXPECT_EQ(home.ask("PATCH", "/api/me", {{"skin", skin}}).status, 200);
  EXPECT_EQ(home.ask("PATCH", "/api/me", {{"skin", 3}}).json("error"), "skin_invalid");
  Browser phone(port);
  phone.log_in("Ada");
  peer::Player player(port, phone.join());
  ASSERT_TRUE(player.play_until_alive());
  EXPECT_EQ(player.snake()->profile.skin, (match::Skin{5, {6, 7, 8}, 4}));
}

TEST_F(Accounts, HaveOneLiveSnakeInAllRoomsButMayWatchBeside) {
  start({{"threads", "2"}});
  Browser ada(port);
  ada.sign_up("Ada");
  peer::Player first(port, ada.join());
  ASSERT_TRUE(first.play_until_alive());
  const std::string room = ada.post("/api/rooms").json("room");
  peer::Player second(port, ada.post("/api/join", {{"room", room}, {"watch", true}}));
  ASSERT_TRUE(second.play_until([&] { return second.client.replica().tick > 10; }));
  const std::uint32_t tick = first.client.replica().tick;
  ASSERT_TRUE(first.play_until([&] { return first.client.replica().tick > tick + 20; }));

  second.client.ask(protocol::Play{});
  EXPECT_TRUE(second.play_until_alive());
  EXPECT_EQ(first.connection.wait_for_close(), "4003 replaced");
}

TEST_F(Accounts, CanBeExportedAndThenDeletedWithoutATrace) {
  start();
  Browser ada(port);
  ada.sign_up("Ada Lovelace");
  peer::Player player(port, ada.join());
  ASSERT_TRUE(player.play_until_alive());
  ada.post("/api/chat", {{"text", "hello"}});
  const peer::Reply exported = ada.get("/api/me/export");
  EXPECT_EQ(exported.json("account/name"), "Ada Lovelace");
  EXPECT_EQ(exported.json("logins/0/address"), "127.0.0.1");
  EXPECT_THAT(exported.body, Not(HasSubstr("argon2")));

  EXPECT_EQ(ada.ask("DELETE", "/api/me", {{"password", "wrong"}}).status, 401);
  EXPECT_EQ(ada.ask("DELETE", "/api/me", {{"password", kPassword}}).status, 200);
  EXPECT_EQ(player.connection.wait_for_close(), "4016 deleted");
  EXPECT_EQ(ada.log_in("Ada Lovelace").status, 401);
  EXPECT_EQ(ada.join("Ada Lovelace").status, 200);
  EXPECT_THAT(peer::Events(ada).texts_until("live"), testing::IsEmpty());
  server.reset();
  EXPECT_EQ(data.read("coil.db").find("Lovelace"), std::string::npos);
}

}  // namespace
}  // namespace coil::server
