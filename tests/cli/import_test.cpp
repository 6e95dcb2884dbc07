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

  // Each has the password "abc". A name and its further members are written as JSON has them.
  std::string file_of(const std::vector<std::pair<std::string, std::string>>& accounts) const {
    std::string text = "{";
    for (const auto& [name, more] : accounts) {
      text.append("\"").append(name).append("\": {").append(more);
      text += R"("password": "$2b$10$N9qo8uLOickgx2ZMRZoMyeJO/0Iv0xkdctmXziw7z5HqVYx6andwW"},)";
    }
    text.back() = '}';
    return data.write("accounts.json", text);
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
  EXPECT_THAT(data.read("coil.db-wal") + data.read("coil.db"), HasSubstr("$argon2id$"));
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
  for (const char* line : {R"(Renamed "ADA" to "ADA 2")", R"(Skipped "Guest_1": It is a guest's)",
                           R"(Skipped "Plain": password is not a bcrypt)",
                           R"(Skipped "Odd": totalKills must be a number)", R"("Ada" is an admin)",
                           "Would import 4 of 7"}) {
    EXPECT_THAT(report, HasSubstr(line));
  }
  EXPECT_EQ(browser.get("/api/players").json("players"), "[]");
}

TEST_F(Import, CanBeRepeatedAndBringsNoDeletedAccountBack) {
  browser.sign_up("cy");
  EXPECT_THAT(run(sample), HasSubstr("Imported 4 of 7"));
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
  EXPECT_THAT(run(data.write("bom.json", "\xef\xbb\xbf" + text + "\r\n")), HasSubstr("Imported 4"));
}

TEST_F(Import, AnOddRecordStopsNoOtherAndIsTakenIfItCanBe) {
  const std::string deep = std::string(100'000, '[') + R"("]\"")" + std::string(100'000, ']');
  const std::string file =
      file_of({{"Deep", R"("skinData": )" + deep + ','},
               {"Note", R"("note": "\udc0d \\ud83d \ud83d", /* [" */)"},
               {R"(Half\ud83d)", ""},
               {R"(Whole\ud83d\udc0d)", R"("totalSize": NaN, "totalKills": "7",)"}});
  const std::string report = run(file);
  EXPECT_THAT(report, HasSubstr("half of a character. Give it another with --rename"));
  EXPECT_THAT(report, HasSubstr("Imported 3 of 4"));
  EXPECT_THAT(run(R"(--rename 'Half\ud83d' Half - <)" + file), HasSubstr("Imported 1 of 4"));
  for (const char* name : {"Deep", "Note", "Half"}) {
    EXPECT_EQ(browser.log_in(name, "abc").status, 200) << name;
  }
  EXPECT_EQ(browser.log_in("Whole🐍", "abc").json("record/kills"), "7");
}

TEST_F(Import, NumbersANameThatLooksLikeAnotherUnlessTheHostChoosesOne) {
  browser.sign_up("Bill");
  const std::string longest = "蛇蛇蛇蛇蛇蛇蛇蛇蛇蛇蛇蛇蛇蛇蛇蛇蛇蛇蛇蛇蛇蛇蛇";
  const std::string file = file_of(
      {{"BiII", ""}, {"Bill 2", ""}, {"bill", ""}, {longest + 'a', ""}, {longest + 'A', ""}});
  EXPECT_THAT(run("--rename bill BILL " + file, 1), HasSubstr("is taken"));
  EXPECT_THAT(run("--rename Bob Rob " + file, 1), HasSubstr("no account \"Bob\""));
  const std::string planned = run("--dry-run --rename bill William " + file);
  const std::string done = run(file + " --rename bill William");
  EXPECT_THAT(done, testing::StartsWith(planned.substr(0, planned.find("Would import 5 of 5"))));
  for (const std::string& name :
       std::vector<std::string>{"BiII 3", "Bill 2", "William", longest.substr(3) + " 2"}) {
    EXPECT_EQ(browser.log_in(name, "abc").status, 200) << name;
  }
  EXPECT_THAT(run(file), HasSubstr("Imported 0 of 5"));
}

TEST_F(Import, ADryRunMakesNoDatabase) {
  EXPECT_THAT(Process("import --dry-run --data " + data / "new " + sample).read_output(),
              HasSubstr("Would import 4 of 7"));
  EXPECT_FALSE(std::filesystem::exists(data / "new"));
}

}  // namespace
}  // namespace coil::cli
