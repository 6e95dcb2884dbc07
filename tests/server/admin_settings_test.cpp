// Admins' edits of the settings, and the terms that a host can set.
#include <boost/json/parse.hpp>

#include "server/store/edits.hpp"
#include "tests/server/administered_server.hpp"

namespace coil::server {
namespace {

using peer::Browser;
using testing::HasSubstr;

class AdminSettings : public AdministeredServer {
 protected:
  peer::Reply row(const std::string& key) {
    const peer::Reply all = admin("GET", "settings");
    const boost::json::value rows = boost::json::parse(all.json("rows"));
    const auto found = std::ranges::find_if(
        rows.as_array(), [&](auto& one) { return one.at("key") == key.c_str(); });
    return {.body = all.json("rows/" + std::to_string(found - rows.as_array().begin()))};
  }
};

TEST_F(AdminSettings, ARuleReachesRunningRoomsWithNoDesyncAndOutlivesARestart) {
  start_with_admin();
  peer::Player first(port, "Ada");
  const std::string room = root.post("/api/rooms", {{"bots", 3}}).json("room");
  peer::Player second(port, fetch(peer::join_room_call(room)));
  ASSERT_TRUE(first.play_until_alive() && second.play_until_alive());
  ASSERT_EQ(set({{"arena.speed_small", "90"}, {"arena.spacing_small", "11"}}).status, 200);
  for (peer::Player* player : {&first, &second}) {
    const client::Replica& replica = player->client.replica();
    ASSERT_TRUE(player->play_until([&] { return replica.rules.speed_small == 90; }));
    EXPECT_EQ(replica.rules.spacing_small, 11);
    ASSERT_TRUE(player->play_until([&, goal = replica.tick + 10] { return replica.tick > goal; }));
    EXPECT_EQ(player->client.desyncs(), 0);
  }
  start();
  root.port = port;
  EXPECT_EQ(row("arena.speed_small").json("value"), "90");
  EXPECT_EQ(row("arena.speed_small").json("layer"), "admin");
  set({{"arena.speed_small", nullptr}});
  EXPECT_EQ(row("arena.speed_small").json("layer"), "default");
}

TEST_F(AdminSettings, OneThatNeedsARestartSaysSoAndWaits) {
  start_with_admin();
  set({{"arena.tick_rate", "60"}});
  EXPECT_EQ(row("arena.tick_rate").json("value"), "30");
  EXPECT_EQ(row("arena.tick_rate").json("after_restart"), "60");
  // It would fit the new rate, but the rooms still have the old.
  EXPECT_THAT(set({{"arena.speed_boost", "1000"}}).json("message"), HasSubstr("radius_small"));
  start();
  EXPECT_EQ(server->config().settings.room.rules.tick_rate, 60);
}

TEST_F(AdminSettings, ABadValueChangesNothing) {
  start_with_admin();
  const std::string before = admin("GET", "settings").body + admin("GET", "audit").body;
  for (const auto& [key, text, why] : std::vector<std::array<const char*, 3>>{
           {"room.seats", "0", "from 1 to 10000"},
           {"room.botz", "1", "Did you mean room.bots"},
           {"arena.mass_small", "50", "start_mass must be at least"},
           {"room.bots", "5", "is fixed by"},
           {"blocked_words_file", "/words.txt", "only by a file"}}) {
    EXPECT_THAT(set({{"chat.mode", "off"}, {key, text}}).json("message"), HasSubstr(why));
  }
  EXPECT_TRUE(admin("GET", "settings").body + admin("GET", "audit").body == before);
}

TEST_F(AdminSettings, NumbersAndFlagsAreTakenAsJsonWritesThem) {
  start_with_admin();
  ASSERT_EQ(set({{"room.idle_seconds", 70}, {"arena.tightening", 0.3}, {"access.sign_ups", false}})
                .status,
            200);
  EXPECT_EQ(row("room.idle_seconds").json("value"), "70");
  EXPECT_EQ(row("arena.tightening").json("value"), "0.3");
  EXPECT_EQ(row("access.sign_ups").json("value"), "false");
  EXPECT_THAT(set({{"room.idle_seconds", 70.5}}).json("message"), HasSubstr("whole number"));
  EXPECT_THAT(set({{"notices.rules", boost::json::array()}}).json("message"),
              HasSubstr("notices.rules must be a string"));
}

TEST_F(AdminSettings, ARefusalNamesItsKindAndItsSettingsForTranslation) {
  start_with_admin();
  for (const auto& [key, text, fault] : std::vector<std::array<const char*, 3>>{
           {"room.seats", "0", R"({"kind":"value","key":"room.seats"})"},
           {"room.botz", "1", R"({"kind":"unknown","key":"room.botz"})"},
           {"room.bots", "5", R"({"kind":"fixed","key":"room.bots"})"},
           {"data", "/tmp", R"({"kind":"fixed","key":"data"})"},
           {"arena.mass_small", "50",
            R"({"kind":"too_low","key":"arena.start_mass","other_key":"arena.mass_small"})"},
           {"arena.speed_boost", "1000",
            R"({"kind":"too_high","key":"arena.speed_boost","other_key":"arena.radius_small"})"}}) {
    const peer::Reply refused = set({{key, text}});
    EXPECT_EQ(refused.json("error"), "setting_invalid");
    EXPECT_EQ(refused.json("fault"), fault);
  }
}

TEST_F(AdminSettings, AStoredEditThatCannotBeUsedNeverStopsTheStart) {
  start_with_admin();
  store_edits(*store.database->connect(), {{"from.another_version", "1"},
                                           {"room.seats", "-4"},
                                           {"arena.mass_small", "50"},
                                           {"chat.mode", "off"}});
  start();
  root.port = port;
  EXPECT_EQ(server->config().settings.chat.mode, ChatMode::kOff);
  EXPECT_EQ(admin("GET", "settings").json("ignored/1/key"), "from.another_version");
  EXPECT_EQ(
      set({{"room.idle_seconds", "60"}, {"from.another_version", nullptr}}).json("ignored/1/key"),
      "room.seats");
}

TEST_F(AdminSettings, AJoinCodeIsNeverShownAndKeepsOutThoseWithoutIt) {
  start_with_admin({{"limits.wrong_codes_per_minute", "2"}});
  EXPECT_EQ(set({{"access.join_code", "Otter 7"}}).body.find("Otter"), std::string::npos);
  EXPECT_EQ(admin("GET", "audit").body.find("Otter"), std::string::npos);
  Browser pupil(port);
  EXPECT_EQ(pupil.get("/api/hello").json("admitted"), "false");
  for (const peer::Reply& refusal :
       {pupil.join(), pupil.sign_up("Ada"), pupil.post("/api/rooms"), pupil.get("/api/rooms"),
        pupil.post("/api/chat"), pupil.get("/api/events"), pupil.get("/api/players"),
        pupil.get("/api/leaderboard"), pupil.get("/api/profile?name=Root")}) {
    EXPECT_EQ(refusal.json("error"), "join_code_needed");
  }
  EXPECT_EQ(pupil.post("/api/join-code", {{"code", "Otter"}}).json("error"), "wrong_join_code");
  EXPECT_EQ(pupil.post("/api/join-code", {{"code", " otter 7 "}}).status, 200);
  EXPECT_EQ(pupil.join().status, 200);

  set({{"access.join_code", "Newt"}});
  EXPECT_EQ(pupil.join().status, 403);
  pupil.post("/api/join-code", {{"code", "Otter 7"}});
  EXPECT_EQ(pupil.post("/api/join-code", {{"code", "Newt"}}).status, 429);
}

TEST_F(AdminSettings, TheHostsTermsApplyAtOnce) {
  start_with_admin();
  Browser guest(port);
  set({{"access.own_names", "false"}, {"notices.rules", "Be kind.\nNo teams."}});
  EXPECT_EQ(guest.get("/api/hello").json("rules"), "Be kind.\nNo teams.");
  EXPECT_THAT(guest.join("Rude").json("name"), testing::MatchesRegex("\\w+ \\w+ [2357]{3}"));
  const std::string offered = guest.get("/api/name").json("name");
  EXPECT_EQ(guest.join(offered).json("name"), offered);
  EXPECT_EQ(guest.sign_up("Rude").json("error"), "name_not_generated");
  EXPECT_EQ(Browser(port).sign_up(offered).status, 200);

  set({{"access.guests", "false"},
       {"access.sign_ups", "false"},
       {"limits.private_rooms", "0"},
       {"blocked_words", "toad"}});
  EXPECT_EQ(guest.join().json("error"), "accounts_only");
  EXPECT_EQ(guest.sign_up("Bo").json("error"), "sign_ups_closed");
  EXPECT_EQ(root.post("/api/rooms", {{"event", false}}).json("error"), "rooms_off");
  EXPECT_EQ(root.post("/api/rooms").json("event"), "true");
  EXPECT_EQ(root.post("/api/chat", {{"text", "toad"}}).json("error"), "blocked_word");
  EXPECT_EQ(root.join().json("name"), "Root");
}

}  // namespace
}  // namespace coil::server
