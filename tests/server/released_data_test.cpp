// What the released commit 214b87b stored opens whole. tests/released/README.md describes the data.
#include <set>

#include <boost/json.hpp>

#include "server/store/postgres.hpp"
#include "server/store/sqlite.hpp"
#include "tests/peer/player.hpp"
#include "tests/peer/process.hpp"
#include "tests/server/database_schema.hpp"
#include "tests/server/running_server.hpp"
#include "tests/server/shifted_clock.hpp"

namespace coil::server {
namespace {

constexpr const char* kZoe = "Zoë O'Neil";

std::string released_path(const std::string& name) {
  return COIL_SOURCE_DIR "/tests/released/214b87b/" + name;
}

std::string released_text(const std::string& name) {
  std::ifstream file(released_path(name));
  return {std::istreambuf_iterator<char>(file), {}};
}

std::string text_of(const boost::json::value& string) {
  return boost::json::value_to<std::string>(string);
}

// Objects may have gained members. Everything else must be equal.
void expect_answer_holds(const boost::json::value& actual, const boost::json::value& expected,
                         const std::string& path) {
  if (expected.is_object() && actual.is_object()) {
    for (const auto& [key, value] : expected.get_object()) {
      const boost::json::value* member = actual.get_object().if_contains(key);
      ASSERT_NE(member, nullptr) << path << " lacks " << key;
      expect_answer_holds(*member, value, path + '/' + std::string(key));
    }
  } else if (expected.is_array() && actual.is_array()) {
    ASSERT_EQ(actual.get_array().size(), expected.get_array().size()) << path;
    for (std::size_t i = 0; i < expected.get_array().size(); ++i) {
      expect_answer_holds(actual.at(i), expected.at(i), path + '/' + std::to_string(i));
    }
  } else {
    EXPECT_EQ(actual, expected) << path;
  }
}

// The rows of one table, or of a part of it, with only their first `columns` cells.
auto sorted_rows(Sql& sql, const std::string& table, std::size_t columns) {
  std::multiset<decltype(Row::cells)> rows;
  for (Row& row : sql.run("SELECT * FROM " + table, {})) {
    row.cells.resize(columns);
    rows.insert(row.cells);
  }
  return rows;
}

// The parameter says whether the data comes from the released backup. On PostgreSQL, the backup is
// restored and then moved in with `coil move-to-postgres`.
class ByRelease : public RunningServer, public testing::WithParamInterface<bool> {
 protected:
  void SetUp() override {
    // The dump names the schema `public`, so it needs a whole database.
    if (postgres) store.url = new_postgres_database();
    store.database = make_database({.data = data.path, .database_url = {store.url}});
    if (from_backup) {
      const std::string backup = scratch.write("backup.db", released_text("sqlite/backup.db"));
      run_command("restore " + backup + " --data " + data.path);
      if (postgres) run_command("move-to-postgres " + storage_flags());
      original = std::make_unique<Sqlite>(backup);
    } else if (postgres) {
      const std::string original_url = new_postgres_database();
      for (const std::string& url : {store.url, original_url}) {
        Postgres(url).run_script(released_text("postgres/dump.sql"));
      }
      original = std::make_unique<Postgres>(original_url);
    } else {
      std::filesystem::copy(released_path("sqlite/data"), data.path);
      std::filesystem::copy(released_path("sqlite/data"), scratch.path);
      original = std::make_unique<Sqlite>(scratch / "coil.db");
    }
    start();
  }

  void TearDown() override { server.reset(); }

  std::string storage_flags() const {
    return "--data " + data.path + " --set 'database_url=" + store.url + "'";
  }

  static std::string run_command(const std::string& arguments) {
    peer::Process command(arguments);
    std::string output = command.read_output();
    EXPECT_EQ(command.wait_for_exit(), 0) << output;
    return output;
  }

  // It has the cookies that the released server gave it.
  peer::Browser old_browser(const std::string& name) const {
    peer::Browser browser(port);
    browser.cookies =
        boost::json::value_to<std::map<std::string, std::string>>(manifest.at("cookies").at(name));
    return browser;
  }

  peer::Browser new_browser(const std::string& address = "127.0.0.1") const {
    peer::Browser browser(port, address);
    browser.post("/api/join-code", {{"code", manifest.at("edits").at("access.join_code")}});
    return browser;
  }

  void expect_recorded_answers(bool of_admin_api) const {
    int compared = 0;
    for (const boost::json::value& answer : manifest.at("answers").as_array()) {
      const std::string target = text_of(answer.at("target"));
      if (target.starts_with("/api/admin/") != of_admin_api) continue;
      const peer::Reply reply = old_browser(text_of(answer.at("browser"))).get(target);
      expect_answer_holds(boost::json::parse(reply.body), answer.at("body"), target);
      ++compared;
    }
    EXPECT_GT(compared, 0);
  }

  const bool from_backup = GetParam();
  const bool postgres = !store.url.empty();
  const boost::json::value manifest = boost::json::parse(
      released_text(postgres && !from_backup ? "postgres/manifest.json" : "sqlite/manifest.json"));
  const std::string password = text_of(manifest.at("password"));
  // Nothing has expired, and "today" is the day of writing.
  const ShiftedClock clock{manifest.at("written_at").as_int64()};
  TempFolder scratch;
  std::unique_ptr<Sql> original;  // a copy of the released database, which is not upgraded
};

INSTANTIATE_TEST_SUITE_P(Stored, ByRelease, testing::Bool(),
                         [](const auto& source) { return source.param ? "Backup" : "Database"; });

TEST_P(ByRelease, EveryRowIsKept) {
  server.reset();
  const std::unique_ptr<Sql> upgraded = store.database->connect();
  // `likenesses` and its Unicode version are left out, because they follow the system's ICU.
  for (const std::string table :
       {"facts WHERE name <> 'unicode'", "accounts", "logins", "known_browsers", "imports", "games",
        "records", "scores", "score_counts WHERE holders > 0", "edits", "audit", "sanctions",
        "reports"}) {
    const std::size_t columns = original->run("SELECT * FROM " + table, {}).at(0).cells.size();
    EXPECT_EQ(sorted_rows(*upgraded, table, columns), sorted_rows(*original, table, columns))
        << table;
  }
}

TEST_P(ByRelease, TheUpgradedSchemaIsThatOfAFreshDatabase) {
  EXPECT_THAT(schema_of(*store.database->connect(), postgres),
              testing::ContainerEq(fresh_schema(postgres)));
}

TEST_P(ByRelease, OldCookiesGetTheAnswersThatTheReleaseGave) {
  expect_recorded_answers(true);

  // The release ranked suspended accounts, and today's server does not. Lifting the suspension
  // makes the leaderboards comparable.
  EXPECT_EQ(old_browser(kZoe).get("/api/leaderboard").json("own/rank"), "2");
  peer::Browser root = old_browser("Root");
  const std::string cheat = root.get("/api/admin/users?filter=suspended").json("rows/0/id");
  ASSERT_EQ(root.ask("DELETE", "/api/admin/users/" + cheat + "/suspension").status, 200);
  expect_recorded_answers(false);
}

TEST_P(ByRelease, PasswordsAndRecoveryCodesWork) {
  EXPECT_EQ(new_browser().log_in("Root", password).json("admin"), "true");
  EXPECT_EQ(new_browser().log_in("Root", "wrong password").status, 401);
  // An imported account still has its bcrypt hash.
  EXPECT_EQ(new_browser().log_in("蛇", "pässwörd").status, 200);
  for (const auto& [key, code] : manifest.at("recovery_codes").as_object()) {
    const std::string name = key;
    if (name == "Cheat") continue;
    EXPECT_EQ(new_browser().log_in(name, password).json("name"), name);
    const peer::Reply recovered = new_browser().post(
        "/api/recover", {{"name", name}, {"code", code}, {"password", peer::kPassword}});
    EXPECT_EQ(recovered.status, 200) << name;
  }
}

TEST_P(ByRelease, BansMutesAndSuspensionsHold) {
  EXPECT_EQ(new_browser().log_in("Cheat", password).json("reason"), "Cheating");
  EXPECT_EQ(old_browser("banned guest").join().json("reason"), "Insults");
  EXPECT_EQ(new_browser("127.0.0.9").join().json("reason"), "Flooding");
  const auto say = [&](const std::string& name) {
    peer::Browser browser = old_browser(name);
    return browser.post("/api/chat", {{"room", browser.join().json("room")}, {"text", "Hello"}});
  };
  EXPECT_EQ(say("muted guest").json("reason"), "Spam");
  EXPECT_EQ(say("Loud").json("reason"), "Shouting");
  EXPECT_EQ(say(kZoe).status, 200);
}

TEST_P(ByRelease, EditedSettingsAreInForce) {
  const auto settings = boost::json::parse(old_browser("Root").get("/api/admin/settings").body);
  EXPECT_EQ(settings.at("ignored"), boost::json::array());
  boost::json::object in_force;
  for (const boost::json::value& row : settings.at("rows").as_array()) {
    if (row.at("layer") == "admin") in_force[text_of(row.at("key"))] = row.at("value");
  }
  boost::json::object edits = manifest.at("edits").as_object();
  edits["access.join_code"] = "(hidden)";
  expect_answer_holds(in_force, edits, "settings");
  EXPECT_EQ(peer::Browser(port).join().json("error"), "join_code_needed");
  EXPECT_EQ(new_browser().join("Turnip").json("error"), "blocked_word");
}

TEST_P(ByRelease, NewRowsAreAddedToTheOldOnes) {
  // The O is a zero.
  EXPECT_EQ(new_browser().sign_up("R0OT").json("error"), "name_taken");

  peer::Browser root = old_browser("Root");
  root.ask("PATCH", "/api/admin/settings", {{"arena.start_mass", "5000"}});
  EXPECT_EQ(root.get("/api/admin/audit").json("rows/0/detail"), "5000");

  peer::Browser zoe = old_browser(kZoe);
  peer::Player player(port, zoe.join());
  ASSERT_TRUE(player.play_until_alive());
  player.client.ask(protocol::Leave{});
  EXPECT_TRUE(peer::eventually([&] { return zoe.get("/api/me").json("record/games") == "11"; }));
  EXPECT_EQ(zoe.get("/api/leaderboard?period=today").json("own/rank"), "1");
  EXPECT_EQ(old_browser("ثعبان").get("/api/leaderboard").json("own/rank"), "2");

  // The imported account Cy was deleted, and must not come back.
  EXPECT_THAT(run_command("import " COIL_SOURCE_DIR "/tests/cli/accounts.json " + storage_flags()),
              testing::HasSubstr(R"("Cy": It was imported before)"));
}

}  // namespace
}  // namespace coil::server
