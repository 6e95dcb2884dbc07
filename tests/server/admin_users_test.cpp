// What admins do to accounts.
#include "server/store/records.hpp"
#include "tests/server/administered_server.hpp"

namespace coil::server {
namespace {

using peer::Browser;

class AdminUsers : public AdministeredServer {
 protected:
  std::unique_ptr<Sql> database() const { return store.database->connect(); }
};

TEST_F(AdminUsers, AreSearchedAndPaged) {
  start_with_admin();
  const auto sql = database();
  for (int id = 10; id < 40; ++id) {
    add_account(*sql, {id, "Pupil " + std::to_string(id)});
  }
  EXPECT_EQ(admin("GET", "users?search=UPIL").json("more"), "true");
  const peer::Reply last = admin("GET", "users?search=UPIL&page=1");
  EXPECT_EQ(last.json("rows/0/name"), "Pupil 35");
  EXPECT_EQ(last.json("more"), "false");
  EXPECT_EQ(admin("GET", "users?search=%25").json("rows"), "[]");
  EXPECT_EQ(admin("GET", "users?filter=admins").json("rows/0/name"), "Root");
  EXPECT_EQ(admin("GET", "users?filter=suspended").json("rows"), "[]");
  EXPECT_EQ(admin("GET", "users?page=x").status, 400);
  EXPECT_EQ(admin("DELETE", "users/5").json("error"), "player_not_found");
}

TEST_F(AdminUsers, AreCreatedRenamedResetAndDeletedAndEachStepIsAudited) {
  start_with_admin();
  const peer::Reply made = admin("POST", "users", {{"name", "Rude"}});
  const std::string user = "users/" + made.json("id");
  Browser owner(port);
  ASSERT_EQ(owner.log_in("Rude", made.json("password")).status, 200);
  peer::Player player(port, owner.join());
  ASSERT_TRUE(player.play_until_alive());

  EXPECT_EQ(admin("PATCH", user, {{"name", "R00T"}}).json("error"), "name_taken");
  admin("PATCH", user, {{"name", "Polite"}});
  EXPECT_TRUE(player.play_until([&] { return player.sees("Polite"); }));
  EXPECT_EQ(Browser(port).join("Rude").status, 200);

  const std::string password = admin("POST", user + "/password").json("password");
  EXPECT_EQ(player.connection.wait_for_close(), "4010 logged_out");
  EXPECT_EQ(owner.log_in("Polite", made.json("password")).status, 401);
  ASSERT_EQ(owner.log_in("Polite", password).status, 200);
  ASSERT_TRUE(peer::eventually([&] { return owner.get("/api/me").json("record/games") == "1"; }));
  EXPECT_EQ(admin("DELETE", user + "/records").json("record/games"), "0");
  EXPECT_EQ(owner.get("/api/leaderboard?period=today").json("top"), "[]");
  admin("DELETE", user);
  EXPECT_EQ(owner.get("/api/me").status, 401);

  const peer::Reply audit = admin("GET", "audit");
  std::string story;
  for (const std::string row : {"rows/4/", "rows/3/", "rows/2/", "rows/1/", "rows/0/"}) {
    story += audit.json(row + "action") + ' ' + audit.json(row + "subject") + ", ";
    EXPECT_EQ(audit.json(row + "actor"), "Root");
  }
  EXPECT_EQ(story,
            "create_user Rude, rename Rude, reset_password Polite, reset_records Polite, "
            "delete_user Polite, ");
  EXPECT_EQ(audit.body.find(password), std::string::npos);
}

TEST_F(AdminUsers, AnAdminWhoResetsTheirOwnPasswordStaysLoggedInOnlyThere) {
  start_with_admin();
  EXPECT_EQ(root.get("/api/me").json("has_recovery_code"), "true");
  Browser elsewhere(port);
  ASSERT_EQ(elsewhere.log_in("Root", peer::kPassword).status, 200);

  const peer::Reply reset = admin("POST", "users/" + root_id + "/password");
  ASSERT_EQ(admin("GET", "users").status, 200);
  EXPECT_EQ(elsewhere.get("/api/me").status, 401);
  EXPECT_EQ(elsewhere.log_in("Root", peer::kPassword).status, 401);
  EXPECT_EQ(elsewhere.log_in("Root", reset.json("password")).status, 200);
  const boost::json::object recovery{
      {"name", "Root"}, {"code", reset.json("recovery_code")}, {"password", peer::kPassword}};
  EXPECT_EQ(Browser(port).post("/api/recover", recovery).status, 200);
}

TEST_F(AdminUsers, ASuspensionTellsItsReasonAndEnds) {
  start_with_admin();
  Browser ada(port);
  const std::string id = ada.sign_up("Ada").json("id");
  peer::Player player(port, ada.join());
  ASSERT_TRUE(player.play_until_alive());
  admin("PUT", "users/" + id + "/suspension", {{"reason", "<b>Teaming</b>"}, {"minutes", 60}});
  EXPECT_FALSE(player.play_until([] { return false; }));
  EXPECT_EQ(player.dismissal.reason, "<b>Teaming</b>");
  EXPECT_NEAR(player.dismissal.until, unix_now() + 3600, 60);
  EXPECT_EQ(Browser(port).log_in("Ada").json("reason"), "<b>Teaming</b>");
  EXPECT_EQ(ada.join("As a guest").json("error"), "suspended");

  database()->run("UPDATE accounts SET suspended_until = suspended_until - 3600 WHERE id = $1",
                  {std::stoll(id)});
  EXPECT_EQ(ada.join().json("name"), "Ada");
}

TEST_F(AdminUsers, PruningTakesThePreviewedButForThoseWhoCameBackOrWerePromoted) {
  start_with_admin();
  Browser returner(port);
  returner.sign_up("Returner");
  const auto sql = database();
  for (const auto& [id, name] : std::map<AccountId, std::string>{
           {1, "Gone"}, {2, "Promoted"}, {3, "Veteran"}, {4, "Suspended"}}) {
    add_account(*sql, {id, name});
  }
  add_to_records(*sql, kAllTime, {{3, Record{.games = 6}}});
  admin("PUT", "users/4/suspension");
  sql->run("UPDATE accounts SET seen_at = $1", {unix_now() - 40 * kDaySeconds});
  add_account(*sql, {.id = 5, .name = "Recent", .seen_at = unix_now() - 20 * kDaySeconds});

  const peer::Reply preview = admin("POST", "prunings", {{"inactive_days", 30}, {"most_games", 5}});
  EXPECT_EQ(
      preview.json("users/0/name") + preview.json("users/1/name") + preview.json("users/2/name"),
      "GonePromotedReturner");
  EXPECT_ANY_THROW(preview.json("users/3"));
  returner.log_in("Returner");
  admin("PUT", "users/2/admin");
  add_account(*sql, {6, "Not previewed"});
  EXPECT_EQ(admin("POST", "prunings/" + preview.json("id")).json("pruned"), "1");
  EXPECT_FALSE(find_account(*sql, 1));
  EXPECT_EQ(sql->number("SELECT COUNT(*) FROM accounts"), 7);
  EXPECT_EQ(admin("POST", "prunings/" + preview.json("id")).json("error"), "preview_gone");
}

}  // namespace
}  // namespace coil::server
