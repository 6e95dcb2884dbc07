// An account's progress on a running server.
#include "tests/server/running_server.hpp"

namespace coil::server {
namespace {

using ProgressOfAccounts = RunningServer;

TEST_F(ProgressOfAccounts, IsReplacedOnlyFromItsLatestRevisionAndGoesWithTheAccount) {
  start();
  peer::Browser ada(port);
  EXPECT_EQ(ada.get("/api/me/progress").status, 401);
  const std::string id = ada.sign_up("Ada").json("id");
  const auto save = [&](int revision, const boost::json::value& progress,
                        const std::string& account) {
    return ada.ask("PUT", "/api/me/progress",
                   {{"account", account}, {"revision", revision}, {"progress", progress}});
  };
  const auto kills = [](int count) { return boost::json::object{{"kills", count}}; };
  for (const int revision : {0, 1}) {
    EXPECT_EQ(save(revision, kills(revision), id).json("revision"), std::to_string(revision + 1));
    EXPECT_EQ(save(revision, kills(9), id).json("error"), "stale_progress");
  }
  EXPECT_EQ(save(2, kills(9), "another").json("error"), "not_logged_in");
  EXPECT_EQ(save(2, "text", id).status, 400);
  EXPECT_EQ(save(2, boost::json::object{{"long", std::string(20'000, 'x')}}, id).status, 400);

  start();
  ada.port = port;
  EXPECT_EQ(ada.get("/api/me/progress").json("progress/kills"), "1");
  EXPECT_EQ(ada.get("/api/me/export").json("progress/kills"), "1");
  EXPECT_EQ(ada.get("/api/me").json("record/kills"), "0");
  ada.ask("DELETE", "/api/me", {{"password", peer::kPassword}});
  EXPECT_EQ(store.database->connect()->number("SELECT COUNT(*) FROM progress"), 0);
}

}  // namespace
}  // namespace coil::server
