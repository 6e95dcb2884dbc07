// `coil import`, on the file beside this one.
#include <gmock/gmock.h>

#include "tests/peer/browser.hpp"
#include "tests/peer/process.hpp"

namespace coil::cli {
namespace {

using peer::Process;
using testing::HasSubstr;

class Import : public testing::Test {
 protected:
  std::string run(const std::string& arguments, int exit_code = 0) const {
    Process command("import --data " + data.path + ' ' + arguments);
    std::string output = command.read_output();
    EXPECT_EQ(command.wait_for_exit(), exit_code) << output;
    return output;
  }

  const std::string sample = COIL_SOURCE_DIR "/tests/cli/accounts.json";
  TempFolder data;
  Process server{"serve --port 0 --data " + data.path};
  peer::Browser browser{server.wait_for_port()};
};

TEST_F(Import, KeepsPasswordsSkinsRecordsAndFlags) {
  run(sample);
  EXPECT_EQ(browser.log_in("Ada", "abd").status, 401);
  const peer::Reply ada = browser.log_in("Ada", "abc");
  EXPECT_EQ(ada.json("skin"), R"({"head":0,"body":[240,245],"trail":"fire"})");
  EXPECT_EQ(ada.json("admin"), "true");
  EXPECT_EQ(ada.json("created_at"), "1700000000");
  EXPECT_EQ(ada.json("record/total_size"), "1235");
  EXPECT_EQ(ada.json("has_recovery_code"), "false");
  EXPECT_EQ(browser.get("/api/leaderboard?by=kd").json("top/0/record/kd"), "2.5E0");
  EXPECT_THAT(data.read("coil.db-wal"), HasSubstr("$argon2id$"));
  EXPECT_EQ(browser.log_in("Ada", "abc").status, 200);

  EXPECT_EQ(browser.log_in("蛇", "pässwörd").json("admin"), "false");
  EXPECT_EQ(browser.log_in("Cy", "abc").json("error"), "suspended");
  EXPECT_NEAR(std::stoi(browser.get("/api/profile?name=Cy").json("colour")), 88, 12);
  EXPECT_EQ(browser.post("/api/recover", {{"name", "Ada"}, {"code", ""}, {"password", "12345678"}})
                .status,
            401);
}

TEST_F(Import, NamesWhatItSkipsAndADryRunStoresNothing) {
  const std::string report = run("--dry-run " + sample);
  for (const char* line :
       {R"(Skipped "ADA": Its name is too like that of the account "Ada")",
        R"(Skipped "Guest_1": It is a guest's)", R"(Skipped "Plain": password is not a bcrypt)",
        R"(Skipped "Odd": totalKills must be a number)", R"("Ada" is an admin)",
        "Would import 3 of 7"}) {
    EXPECT_THAT(report, HasSubstr(line));
  }
  EXPECT_EQ(browser.get("/api/players").json("players"), "[]");
}

TEST_F(Import, CanBeRepeatedAndBringsNoDeletedAccountBack) {
  browser.sign_up("cy");
  EXPECT_THAT(run(sample), HasSubstr("Imported 2 of 7"));
  browser.log_in("蛇", "pässwörd");
  ASSERT_EQ(browser.ask("DELETE", "/api/me", {{"password", "pässwörd"}}).status, 200);
  EXPECT_THAT(run(sample), HasSubstr("Imported 0 of 7"));
  EXPECT_EQ(browser.get("/api/profile?name=Ada").json("record/kills"), "30");
  EXPECT_EQ(browser.log_in("Cy").status, 200);
}

TEST_F(Import, TakesNothingFromABrokenFileAndAllFromOneThatWindowsSaved) {
  std::filesystem::copy(sample, data / "sample.json");
  const std::string text = data.read("sample.json");
  EXPECT_THAT(run(data.write("cut.json", text.substr(0, text.find("\"Cy\""))), 1),
              HasSubstr("cut.json:33: this is not valid JSON"));
  EXPECT_THAT(run(data.write("list.json", "[]"), 1), HasSubstr("not an object of accounts"));
  EXPECT_THAT(run(data.write("latin.json", "{\"\xe9\": 1}"), 1), HasSubstr("not text in UTF-8"));
  EXPECT_THAT(run(data.write("bom.json", "\xef\xbb\xbf" + text + "\r\n")), HasSubstr("Imported 3"));
}

}  // namespace
}  // namespace coil::cli
