// API tokens: what each may do, and when it stops working.
#include <boost/json/parse.hpp>

#include "server/accounts/token_admin.hpp"
#include "server/api/token_auth.hpp"
#include "server/base/secrets.hpp"
#include "server/store/retention.hpp"
#include "tests/server/administered_server.hpp"

namespace coil::server {
namespace {

using peer::Browser;

class AdminTokens : public AdministeredServer {
 protected:
  static peer::Reply create(Browser& owner, const std::string& name,
                            const boost::json::array& scopes) {
    return owner.post("/api/admin/tokens", {{"name", name}, {"scopes", scopes}});
  }
  Browser bearing(const std::string& secret) const {
    Browser script(port);
    script.headers["Authorization"] = "Bearer " + secret;
    return script;
  }
  Browser script_of(Browser& owner, const std::string& name, const boost::json::array& scopes) {
    return bearing(create(owner, name, scopes).json("secret"));
  }
  // Returns the path of the new admin's account.
  std::string make_admin(Browser& browser, const std::string& name) {
    std::string user = "users/" + browser.sign_up(name).json("id");
    admin("PUT", user + "/admin");
    return user;
  }
  static bool ends(peer::Events& stream) {
    return peer::eventually([&] { return stream.next().body.empty(); });
  }
  void run_sql(std::string_view statement, Sql::Parameters parameters = {}) const {
    store.database->connect()->run(statement, parameters);
  }
  std::size_t count_listed() {
    return boost::json::parse(admin("GET", "tokens").json("rows")).as_array().size();
  }

  const boost::json::array every_scope = boost::json::array(kScopeNames.begin(), kScopeNames.end());
};

TEST_F(AdminTokens, TheSecretIsShownOnceStoredHashedAndOutlastsARestart) {
  start_with_admin();
  const peer::Reply made = create(root, " <b>蛇 cron ", {"users", "stats", "users"});
  const std::string secret = made.json("secret");
  ASSERT_THAT(secret, testing::MatchesRegex("coil_[0-9a-f]{32}"));
  EXPECT_EQ(made.json("token/name"), "<b>蛇 cron");
  EXPECT_EQ(made.json("token/owner"), "Root");
  EXPECT_EQ(made.json("token/scopes"), R"(["stats","users"])");
  EXPECT_EQ(std::stoll(made.json("token/expires_at")) - std::stoll(made.json("token/created_at")),
            90 * kDaySeconds);
  EXPECT_EQ(admin("GET", "tokens").json("rows/0"), made.json("token"));
  EXPECT_EQ(root.get("/api/me/export").json("api_tokens/0"), made.json("token"));

  server.reset();
  EXPECT_THAT(store.contents(), testing::HasSubstr(digest(secret)));
  EXPECT_THAT(store.contents(), testing::Not(testing::HasSubstr(secret.substr(5))));
  start();
  EXPECT_EQ(bearing(secret).get("/api/admin/users").json("rows/0/name"), "Root");
  EXPECT_EQ(bearing("coil_" + digest(secret)).get("/api/admin/users").status, 401);
}

// openapi_test.cpp holds the routes' scopes against those that are documented.
TEST_F(AdminTokens, EveryRouteTakesOnlyTheTokensOfItsScope) {
  start_with_admin({{"limits.requests_per_minute", "100000"}, {"access.join_code", "otter"}});
  std::map<Scope, Browser> scripts;
  for (const std::string_view name : kScopeNames) {
    scripts.emplace(*find_scope(name), script_of(root, std::string(name), {name}));
  }
  Browser unknown = bearing("coil_" + random_token());
  std::map<Scope, int> admitted;
  for (const Route& route : server->routes()) {
    std::string path(route.path);
    if (const std::size_t open = path.find('{'); open != std::string::npos) {
      path.replace(open, path.find('}') + 1 - open, "1");
    }
    const std::string method(route.method);
    SCOPED_TRACE(testing::Message() << method << ' ' << path);
    EXPECT_EQ(unknown.ask(method, path).json("error"), "token_invalid");
    for (auto& [scope, script] : scripts) {
      if (route.scope != scope && !is_public_read(route)) {
        EXPECT_EQ(script.ask(method, path).json("error"), "token_scope");
        continue;
      }
      ++admitted[scope];
      if (path == "/api/admin/dashboard") {
        EXPECT_EQ(peer::Events(script, path).next().json("type"), "figures");
      } else {
        EXPECT_THAT(script.ask(method, path).status, testing::AnyOf(200, 400, 404));
      }
    }
  }
  EXPECT_EQ(admitted.size(), kScopeNames.size());
}

TEST_F(AdminTokens, NoTokenMakesATokenOrAnAdminOrChangesAnAdminsAccount) {
  start_with_admin();
  Browser deputy(port);
  const std::string other = make_admin(deputy, "Deputy");
  Browser script = script_of(root, "all", every_scope);
  const peer::Reply player = script.post("/api/admin/users", {{"name", "Bo"}});
  const std::string audited = admin("GET", "audit").body;

  std::vector<peer::Reply> refusals{
      create(script, "more", {"stats"}),
      script.get("/api/admin/tokens"),
      script.ask("PUT", "/api/admin/users/" + player.json("id") + "/admin"),
      script.post("/api/me/password",
                  {{"password", peer::kPassword}, {"new_password", "a new one"}}),
      script.post("/api/me/recovery-code", {{"password", peer::kPassword}}),
      script.get("/api/me/export"),
      script.join()};
  for (const std::string& user : {"users/" + root_id, other}) {
    const std::string path = "/api/admin/" + user;
    const std::string person = 'a' + user.substr(user.find('/') + 1);
    refusals.insert(
        refusals.end(),
        {script.post(path + "/password"), script.ask("PATCH", path, {{"name", "Eve"}}),
         script.ask("DELETE", path), script.ask("DELETE", path + "/admin"),
         script.ask("PUT", path + "/suspension"), script.ask("DELETE", path + "/suspension"),
         script.ask("DELETE", path + "/records"),
         script.post("/api/admin/sanctions", {{"kind", "ban"}, {"person", person}})});
  }
  for (const peer::Reply& refusal : refusals) {
    EXPECT_EQ(refusal.json("error"), "token_scope");
  }
  EXPECT_EQ(admin("GET", "audit").body, audited);

  const peer::Reply reset = script.post("/api/admin/users/" + player.json("id") + "/password");
  EXPECT_EQ(Browser(port).log_in("Bo", reset.json("password")).json("admin"), "false");
}

TEST_F(AdminTokens, OnlyCoilsOwnBearerTokensCountAndThenCookiesDoNot) {
  start_with_admin();
  const std::string secret = create(root, "cron", {"stats"}).json("secret");
  for (const char* foreign :
       {"Basic YWRhOnNlY3JldA==", "Bearer eyJhbGciOi.e30.x", "Bearer", "Basic coil_x"}) {
    root.headers["Authorization"] = foreign;
    EXPECT_EQ(admin("GET", "users").status, 200) << foreign;
    EXPECT_EQ(get("/api/hello", root.headers).json("account"), "null") << foreign;
  }
  for (const std::string& own : {"bEARER   " + secret, "Basic YWRhOnNlY3JldA==,Bearer " + secret}) {
    root.headers["Authorization"] = own;
    EXPECT_EQ(admin("GET", "audit").status, 200) << own;
    EXPECT_EQ(admin("GET", "users").json("error"), "token_scope") << own;
  }
  for (const std::string& wrong : {std::string("coil_"), secret + '0', secret + " \xff'"}) {
    root.headers["Authorization"] = "Bearer " + wrong;
    EXPECT_EQ(admin("GET", "audit").status, 401) << wrong;
  }
  Browser by_cookie(port);
  by_cookie.cookies["coil_login"] = secret;
  EXPECT_EQ(by_cookie.get("/api/admin/audit").json("error"), "not_logged_in");
}

TEST_F(AdminTokens, AScriptRunsAnEventPastTheJoinCodeAndTheAuditLogNamesIt) {
  start_with_admin({{"access.join_code", "otter"}});
  Browser script = script_of(root, "cron", every_scope);
  const auto last_entry = [&] {
    const peer::Reply log = admin("GET", "audit");
    return log.json("rows/0/actor") + '/' + log.json("rows/0/token") + ' ' +
           log.json("rows/0/action");
  };
  EXPECT_EQ(last_entry(), "Root/ create_token");
  const std::string room = script.post("/api/rooms", {{"event", true}}).json("room");
  EXPECT_EQ(script.get("/api/me/events").json("events/0/room"), room);
  EXPECT_EQ(script.ask("PATCH", "/api/rooms/" + room, {{"name", "Cup"}}).json("name"), "Cup");
  EXPECT_EQ(last_entry(), "Root/cron change_room");
  script.ask("DELETE", "/api/rooms/" + room);
  EXPECT_EQ(last_entry(), "Root/cron close_room");
  script.ask("PATCH", "/api/admin/settings", {{"chat.mode", "off"}});
  EXPECT_EQ(last_entry(), "Root/cron set");
  const std::string id = script.post("/api/admin/users", {{"name", "Bo"}}).json("id");
  EXPECT_EQ(last_entry(), "Root/cron create_user");
  script.post("/api/admin/sanctions", {{"kind", "ban"}, {"person", 'a' + id}});
  EXPECT_EQ(last_entry(), "Root/cron suspend");

  admin("DELETE", "tokens/" + admin("GET", "tokens").json("rows/0/id"));
  EXPECT_EQ(last_entry(), "Root/ revoke_token");
  EXPECT_EQ(admin("GET", "audit").json("rows/1/token"), "cron");
}

TEST_F(AdminTokens, AReportsReplayNeedsTheModerationScope) {
  start_with_admin();
  const peer::Reply seat = root.join();
  peer::Player player(port, seat);
  ASSERT_TRUE(player.play_until_alive());
  Browser guest(port);
  guest.join();
  guest.post("/api/reports", {{"room", seat.json("room")}, {"member", 1}, {"with_replay", true}});
  const std::string replay = "/api/replays/" + admin("GET", "reports").json("rows/0/replay");
  EXPECT_EQ(script_of(root, "a", {"moderation"}).get(replay).json("kind"), "report");
  EXPECT_EQ(script_of(root, "b", {"stats", "rooms"}).get(replay).json("error"), "no_replay");
}

TEST_F(AdminTokens, RevokingOneEndsItsStreamsAndNoOthers) {
  start_with_admin();
  const peer::Reply made = create(root, "revoked", {"stats"});
  Browser revoked = bearing(made.json("secret"));
  peer::Events ending(revoked, "/api/admin/dashboard");
  peer::Events staying(script_of(root, "kept", {"stats"}), "/api/admin/dashboard");
  ending.wait_until_open();
  staying.wait_until_open();
  for (int clicks = 0; clicks < 2; ++clicks) {
    EXPECT_EQ(admin("DELETE", "tokens/" + made.json("token/id")).status, 200);
  }
  EXPECT_EQ(revoked.get("/api/admin/audit").json("error"), "token_invalid");
  EXPECT_EQ(admin("GET", "audit").json("rows/1/action"), "create_token");
  EXPECT_TRUE(ends(ending));

  const std::string room = root.post("/api/rooms").json("room");
  EXPECT_TRUE(
      peer::eventually([&] { return staying.next().body.find(room) != std::string::npos; }));
}

TEST_F(AdminTokens, ItEndsForGoodWithItsOwnersRightsOrPassword) {
  start_with_admin();
  Browser bystander = script_of(root, "bystander", {"stats"});
  using Change = std::function<peer::Reply(Browser&, const std::string&)>;
  const std::map<std::string, Change> changes{
      {"Demoted",
       [&](Browser&, const std::string& user) {
         admin("DELETE", user + "/admin");
         return admin("PUT", user + "/admin");
       }},
      {"Suspended",
       [&](Browser&, const std::string& user) {
         admin("PUT", user + "/suspension");
         return admin("DELETE", user + "/suspension");
       }},
      {"Deleted", [&](Browser&, const std::string& user) { return admin("DELETE", user); }},
      {"Reset",
       [&](Browser&, const std::string& user) { return admin("POST", user + "/password"); }},
      {"Self reset",
       [](Browser& owner, const std::string& user) {
         return owner.post("/api/admin/" + user + "/password");
       }},
      {"Changed",
       [](Browser& owner, const std::string&) {
         return owner.post("/api/me/password",
                           {{"password", peer::kPassword}, {"new_password", "a new one"}});
       }},
      {"Recovered",
       [](Browser& owner, const std::string&) {
         const std::string code =
             owner.post("/api/me/recovery-code", {{"password", peer::kPassword}})
                 .json("recovery_code");
         return owner.post("/api/recover",
                           {{"name", "Recovered"}, {"code", code}, {"password", "a new one"}});
       }},
  };
  for (const auto& [name, change] : changes) {
    SCOPED_TRACE(name);
    Browser owner(port);
    const std::string user = make_admin(owner, name);
    Browser script = script_of(owner, name, {"stats"});
    peer::Events dashboard(script, "/api/admin/dashboard");
    dashboard.wait_until_open();
    ASSERT_EQ(change(owner, user).status, 200);
    EXPECT_EQ(script.get("/api/admin/audit").json("error"), "token_invalid");
    EXPECT_TRUE(ends(dashboard));
  }
  EXPECT_EQ(count_listed(), 1U);
  root.post("/api/logout", {{"everywhere", true}});
  EXPECT_EQ(bystander.get("/api/admin/audit").status, 200);
}

// As a node of the last release leaves the database, during a rolling upgrade.
TEST_F(AdminTokens, OneThatOutlivesItsOwnersRightsIsRefused) {
  start_with_admin();
  Browser script = script_of(root, "cron", {"rooms"});
  run_sql("UPDATE accounts SET admin = 0");
  EXPECT_EQ(script.post("/api/rooms").json("error"), "token_invalid");
  run_sql("UPDATE accounts SET admin = 1, suspended_until = $1", {kForever});
  EXPECT_EQ(script.post("/api/rooms").json("error"), "token_invalid");
}

TEST_F(AdminTokens, ItExpiresOnOpenStreamsTooAndIsDroppedAMonthLater) {
  start_with_admin();
  Browser script = script_of(root, "cron", {"stats"});
  std::optional<peer::Events> dashboard;
  // A busy machine may need more than one try to open it in time.
  ASSERT_TRUE(peer::eventually([&] {
    run_sql("UPDATE api_tokens SET expires_at = $1", {unix_now() + 2});
    try {
      dashboard.emplace(script, "/api/admin/dashboard");
      return true;
    } catch (const std::runtime_error&) {
      return false;
    }
  }));
  EXPECT_TRUE(ends(*dashboard));
  EXPECT_EQ(script.get("/api/admin/audit").json("message"), "This token has expired.");
  EXPECT_EQ(admin("GET", "tokens").json("rows/0/expired"), "true");

  for (const int days : {29, 31}) {
    delete_expired_batch(*store.database->connect(), {}, unix_now() + days * kDaySeconds);
    EXPECT_EQ(count_listed(), days == 29 ? 1U : 0U);
  }
}

TEST_F(AdminTokens, TheLastUseIsWrittenAtMostOnceAMinute) {
  start_with_admin();
  Browser script = script_of(root, "cron", {"stats"});
  const auto used_at = [&] { return admin("GET", "tokens").json("rows/0/used_at"); };
  EXPECT_EQ(used_at(), "null");
  const UnixTime now = unix_now();
  for (const int seconds_ago : {1, 60}) {
    run_sql("UPDATE api_tokens SET used_at = $1", {now - seconds_ago});
    script.get("/api/leaderboard");
    EXPECT_EQ(std::stoll(used_at()) >= now, seconds_ago == 60);
  }
}

TEST_F(AdminTokens, BadRequestsAreRefusedByName) {
  start_with_admin();
  const auto refusal = [&](std::string_view key, const boost::json::value& value) {
    boost::json::object body{{"name", "new"}, {"scopes", every_scope}};
    body[key] = value;
    return admin("POST", "tokens", body).json("error");
  };
  create(root, "Cron", {"stats"});
  EXPECT_EQ(refusal("name", "cRON "), "token_name_taken");
  EXPECT_EQ(refusal("name", " "), "name_empty");
  EXPECT_EQ(refusal("name", std::string(25, 'x').c_str()), "name_too_long");
  EXPECT_EQ(refusal("name", "a\nb"), "name_invalid");
  for (const char* scopes : {"null", "[]", R"("stats")", "[1]", R"(["stats", "all"])"}) {
    EXPECT_EQ(refusal("scopes", boost::json::parse(scopes)), "bad_request") << scopes;
  }
  for (const char* days : {"0", "366", "1.5", R"("7")"}) {
    EXPECT_EQ(refusal("days", boost::json::parse(days)), "bad_request") << days;
  }

  const auto sql = store.database->connect();
  Transaction transaction(*sql);
  for (int count = 1; count < kMaxApiTokens; ++count) {
    create_token(*sql, {}, {std::to_string(count), {"stats"}, 1, std::stoll(root_id)});
  }
  transaction.commit();
  EXPECT_EQ(refusal("days", 365), "too_many_tokens");
}

}  // namespace
}  // namespace coil::server
