// A database in the format of release 0.1.0 opens whole.
#include "server/store/data_folder.hpp"
#include "server/store/logins.hpp"
#include "server/store/postgres_database.hpp"
#include "server/store/records.hpp"
#include "tests/server/running_server.hpp"

namespace coil::server {
namespace {

using StoredByTheFirstRelease = RunningServer;

TEST_F(StoredByTheFirstRelease, AccountsLoginsRecordsAndSuspensionsAreAllThere) {
  if (store.url.empty()) {
    DataFolder(data.path, sqlite_migrations().first(2)).prepare();
  } else {
    PostgresDatabase(store.url, postgres_migrations().first(1)).prepare();
  }
  const std::string token = random_token();
  {
    const auto sql = store.database->connect();
    const std::string skin = R"({"head": 1, "body": [2], "trail": "none"})";
    add_account(*sql, {.id = 1, .name = "Ada", .skin = skin});
    add_account(*sql, {.id = 2, .name = "Cheat", .skin = skin, .suspended_until = kForEver});
    add_login(*sql, {digest(token), 1, unix_now()}, "browser");
    record_game(*sql, {1, unix_now(), {1, 50}});
    record_game(*sql, {2, unix_now(), {2, 9000}});
  }
  start();
  peer::Browser ada(port);
  ada.cookies["coil_login"] = token;
  const peer::Reply board = ada.get("/api/leaderboard");
  EXPECT_EQ(board.json("own/rank"), "1");
  EXPECT_EQ(board.json("top/0/record/best_size"), "50");
  EXPECT_EQ(ada.get("/api/profile?name=Cheat").json("games/0/size"), "9000");
}

}  // namespace
}  // namespace coil::server
