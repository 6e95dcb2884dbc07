// Who is an admin, and that nobody else can do what admins do.
#include "server/api/call.hpp"
#include "tests/server/administered_server.hpp"

namespace coil::server {
namespace {

using AdminAccess = AdministeredServer;
using peer::Browser;

TEST_F(AdminAccess, TheSetUpLinkMakesOneAdminOnce) {
  start();
  Browser host(port);
  host.sign_up("Ada");
  const std::string link = server->setup_token();
  const auto set_up = [&](const std::string& token, const char* name, const char* password) {
    return host.post("/api/setup", {{"token", token}, {"name", name}, {"password", password}});
  };
  EXPECT_EQ(set_up("", "Ada", peer::kPassword).json("error"), "setup_over");
  EXPECT_EQ(set_up(link, "Ada", "not her password").json("error"), "wrong_password");
  EXPECT_EQ(set_up(link, "Ada", peer::kPassword).json("admin"), "true");
  EXPECT_EQ(set_up(link, "Bo", peer::kPassword).json("error"), "setup_over");
  start();
  EXPECT_EQ(server->setup_token(), "");
}

TEST_F(AdminAccess, EveryRouteIsRefusedToAStrangerAPlayerAndAFormerAdmin) {
  start_with_admin();
  Browser stranger(port);
  Browser player(port);
  Browser demoted(port);
  Browser suspended(port);
  player.sign_up("Player");
  const std::string first = "users/" + demoted.sign_up("Demoted").json("id");
  const std::string second = "users/" + suspended.sign_up("Suspended").json("id");
  admin("PUT", first + "/admin");
  admin("PUT", second + "/admin");
  ASSERT_EQ(demoted.get("/api/admin/users").status, 200);
  admin("DELETE", first + "/admin");
  admin("PUT", second + "/suspension");
  const std::string audited = admin("GET", "audit").body;

  int walked = 0;
  for (const Route& route : server->routes()) {
    std::string path(route.path);
    ASSERT_EQ(path.starts_with("/api/admin/"), route.access == Access::kAdmin) << path;
    if (route.access != Access::kAdmin) continue;
    if (const std::size_t open = path.find('{'); open != std::string::npos) {
      path.replace(open, path.find('}') + 1 - open, root_id);
    }
    const std::string method(route.method);
    EXPECT_EQ(stranger.ask(method, path).json("error"), "not_logged_in") << path;
    EXPECT_EQ(suspended.ask(method, path).json("error"), "not_logged_in") << path;
    EXPECT_EQ(player.ask(method, path).json("error"), "not_admin") << path;
    EXPECT_EQ(demoted.ask(method, path).json("error"), "not_admin") << path;
    ++walked;
  }
  EXPECT_GE(walked, 30);
  EXPECT_EQ(admin("GET", "audit").body, audited);
}

TEST_F(AdminAccess, TheGhostsMessageIsRefusedToAStrangerAndAPlayer) {
  start();
  Browser player(port);
  player.sign_up("Player");
  for (Browser browser : {Browser(port), player}) {
    peer::Player pretender(port, browser.post("/api/join", {{"watch", true}}));
    pretender.client.ask(protocol::Fly{});
    EXPECT_EQ(pretender.connection.wait_for_close(), "4013 forbidden");
  }
}

TEST_F(AdminAccess, RightsEndAtOnceOnOpenSocketsAndStreams) {
  start_with_admin({{"room.security", "medium"}});
  const std::string room = admin("GET", "rooms").json("rows/0/room");
  for (const bool demoted : {true, false}) {
    Browser deputy(port);
    const std::string user = "users/" + deputy.sign_up(demoted ? "Ada" : "Bo").json("id");
    admin("PUT", user + "/admin");
    peer::Player ghost(port, deputy.post("/api/admin/rooms/" + room + "/ghost"));
    peer::Player player(port, deputy.join());
    peer::Events dashboard(deputy, "/api/admin/dashboard");
    ASSERT_TRUE(player.play_until_alive() && ghost.play_frame());
    EXPECT_TRUE(player.seating->judges_itself);

    demoted ? admin("DELETE", user + "/admin") : admin("PUT", user + "/suspension");
    EXPECT_EQ(ghost.connection.wait_for_close(), demoted ? "4013 forbidden" : "4012 banned");
    EXPECT_ANY_THROW(dashboard.texts_until("no such event"));
    EXPECT_EQ(player.play_until([&] { return !player.seating->judges_itself; }), demoted);
  }
}

TEST_F(AdminAccess, TheLastAdminCannotBeRemoved) {
  start_with_admin();
  const std::string own = "users/" + root_id;
  const std::string other = "users/" + admin("POST", "users", {{"name", "Bo"}}).json("id");
  admin("PUT", other + "/admin");
  admin("PUT", other + "/suspension");
  for (const peer::Reply& refusal :
       {admin("DELETE", own), admin("DELETE", own + "/admin"), admin("PUT", own + "/suspension"),
        admin("POST", "sanctions", {{"kind", "ban"}, {"person", 'a' + root_id}}),
        root.ask("DELETE", "/api/me", {{"password", peer::kPassword}})}) {
    EXPECT_EQ(refusal.json("error"), "last_admin");
  }
  admin("DELETE", other + "/suspension");
  EXPECT_EQ(admin("DELETE", own + "/admin").status, 200);
}

}  // namespace
}  // namespace coil::server
