// `coil user`, `coil token` and `coil config`, beside a running server.
#include <gmock/gmock.h>

#include "tests/peer/browser.hpp"
#include "tests/peer/player.hpp"
#include "tests/peer/process.hpp"

namespace coil::cli {
namespace {

using peer::Process;
using testing::ContainsRegex;
using testing::HasSubstr;

class Commands : public testing::Test {
 protected:
  std::string run(const std::string& arguments, int exit_code = 0) const {
    Process command(arguments, "COIL_DATA=" + data.path);
    std::string output = command.read_output();
    EXPECT_EQ(command.wait_for_exit(), exit_code) << output;
    return output;
  }
  std::string password_from(const std::string& arguments) const {
    const std::string output = run(arguments);
    const std::size_t start = output.rfind(' ') + 1;
    return output.substr(start, output.size() - start - 1);
  }

  TempFolder data;
  Process server{"serve --port 0 --data " + data.path};
  peer::Browser browser{server.wait_for_port()};
};

TEST_F(Commands, TheTerminalsLinkMakesTheFirstAdmin) {
  const std::string link = server.wait_for_line("/admin#setup=");
  const std::string token = link.substr(link.find('=') + 1, 32);
  browser.post("/api/setup", {{"token", token}, {"name", "Ada"}, {"password", peer::kPassword}});
  EXPECT_EQ(browser.get("/api/admin/audit").json("rows/0/action"), "create_admin");
  EXPECT_THAT(peer::fetch(browser.port, {.target = "/admin"}).body, HasSubstr("Coil console"));
}

TEST_F(Commands, AnAdminMadeAtTheShellGetsARecoveryCode) {
  const std::string output = run("user add Ada --admin");
  const std::string label = "The recovery code is ";
  ASSERT_THAT(output, HasSubstr(label));
  const std::size_t start = output.find(label) + label.size();
  const std::string code = output.substr(start, output.find('\n', start) - start);
  const peer::Reply recovered = browser.post(
      "/api/recover", {{"name", "Ada"}, {"code", code}, {"password", peer::kPassword}});
  EXPECT_EQ(recovered.json("admin"), "true");
}

TEST_F(Commands, TheLinkGivesARecoveryCodeToAnAccountThatHasNone) {
  const std::string password = password_from("user add Ada");
  const std::string link = server.wait_for_line("/admin#setup=");
  const std::string token = link.substr(link.find('=') + 1, 32);
  const peer::Reply made =
      browser.post("/api/setup", {{"token", token}, {"name", "Ada"}, {"password", password}});
  ASSERT_EQ(made.json("has_recovery_code"), "true");
  const peer::Reply recovered = browser.post(
      "/api/recover",
      {{"name", "Ada"}, {"code", made.json("recovery_code")}, {"password", peer::kPassword}});
  EXPECT_EQ(recovered.json("admin"), "true");
}

TEST_F(Commands, UsersAreAddedListedPromotedAndResetAndTheServerNotices) {
  ASSERT_EQ(browser.log_in("蛇 Ada", password_from("user add '蛇 Ada'")).status, 200);
  EXPECT_EQ(browser.get("/api/admin/users").status, 403);
  run("user promote '蛇 ada'");
  EXPECT_THAT(run("user list"), ContainsRegex("admin +\"蛇 Ada\""));
  EXPECT_THAT(run("user demote '蛇 Ada'", 1), HasSubstr("last admin"));
  EXPECT_THAT(run("user promote Nobody", 1), HasSubstr("No account is called"));

  const std::string room = browser.get("/api/admin/rooms").json("rows/0/room");
  peer::Player ghost(browser.port, browser.post("/api/admin/rooms/" + room + "/ghost"));
  ASSERT_TRUE(ghost.play_frame());
  run("user reset '蛇 Ada' --password-stdin <" + data.write("typed", "from a file\r\n"));
  EXPECT_FALSE(ghost.play_until([] { return false; }));
  EXPECT_EQ(ghost.connection.wait_for_close(), "4010 logged_out");
  EXPECT_EQ(browser.log_in("蛇 Ada", "from a file").status, 200);
}

TEST_F(Commands, TokensAreCreatedListedAndRevokedAndTheServerNotices) {
  run("user add Ada --admin");
  // As a script captures it, without standard error.
  Process capture(
      "-c '\"$0\" token create --scopes stats,rooms \"蛇 cron\" --days 7 2>/dev/null' " +
          peer::program_under_test(),
      "COIL_DATA=" + data.path, "sh");
  const std::string output = capture.read_output();
  ASSERT_THAT(output, testing::MatchesRegex("coil_[0-9a-f]{32}\n"));
  EXPECT_THAT(run("token list"), ContainsRegex("never +stats,rooms +\"Ada\" +\"蛇 cron\""));

  browser.headers["Authorization"] = "Bearer " + output.substr(0, output.size() - 1);
  const peer::Reply audit = browser.get("/api/admin/audit");
  EXPECT_EQ(audit.json("rows/0/action"), "create_token");
  EXPECT_EQ(audit.json("rows/0/actor"), "");
  EXPECT_THAT(run("token list"), testing::Not(HasSubstr("never")));

  peer::Events dashboard(browser, "/api/admin/dashboard");
  dashboard.wait_until_open();
  run("token revoke '蛇 CRON'");
  EXPECT_EQ(browser.get("/api/admin/audit").json("error"), "token_invalid");
  EXPECT_TRUE(peer::eventually([&] { return dashboard.next().body.empty(); }));
  EXPECT_THAT(run("token revoke '蛇 cron'", 1), HasSubstr("No token is called"));
}

TEST_F(Commands, ATokenThatCannotBeCreatedIsExplained) {
  const auto refusal = [&](const std::string& flags) {
    return run("token create cron " + flags, 1);
  };
  EXPECT_THAT(refusal("--scopes stats"), HasSubstr("there is none"));
  run("user add Ada --admin");
  run("user add Bo");
  EXPECT_THAT(refusal("--scopes stats --user Bo"), HasSubstr("\"Bo\" is not an admin"));
  EXPECT_THAT(refusal("--scopes stats --user Cy"), HasSubstr("No account is called"));
  EXPECT_THAT(refusal("--scopes stats,all"), HasSubstr("\"all\" is not a scope. The scopes are"));
  EXPECT_THAT(refusal("--scopes stats --days 366"), HasSubstr("from 1 to 365 days"));
  refusal("--scopes stats >/dev/full");
  run("user promote Bo");
  EXPECT_THAT(refusal("--scopes stats"), HasSubstr("--user"));
  EXPECT_THAT(run("token create cron --scopes stats --user bo"), HasSubstr("acts as \"Bo\""));
}

TEST_F(Commands, ConfigShowsChecksAndUnsets) {
  browser.log_in("Ada", password_from("user add Ada --admin"));
  browser.ask("PATCH", "/api/admin/settings",
              {{"chat.mode", "off"}, {"access.join_code", "Otter"}});
  const std::string file = data.write("coil.toml", "[chat]\nmode = 'accounts'\n[room]\nbots = 3\n");
  const std::string shown = run("config --config " + file);
  EXPECT_THAT(shown, ContainsRegex("chat.mode = \"off\" +# an admin's edit"));
  EXPECT_THAT(shown, ContainsRegex("room.bots = \"3\" +# [^ ]*coil.toml:4"));
  EXPECT_EQ(shown.find("Otter"), std::string::npos);
  EXPECT_THAT(run("config check --set room.bots=many", 1), HasSubstr("room.bots cannot be"));
  run("config check --config " COIL_SOURCE_DIR "/docs/classroom.toml");

  run("config unset chat.mode");
  EXPECT_TRUE(
      peer::eventually([&] { return browser.get("/api/hello").json("chat") == "everyone"; }));
  EXPECT_THAT(run("config unset chat.mode", 1), HasSubstr("No admin has edited"));
}

TEST_F(Commands, TheReferencePageIsWhatConfigDocsWrites) {
  std::filesystem::copy(COIL_SOURCE_DIR "/docs/configuration.md", data / "page");
  EXPECT_EQ(run("config docs"), data.read("page")) << "coil config docs > docs/configuration.md";
}

}  // namespace
}  // namespace coil::cli
