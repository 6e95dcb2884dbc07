// openapi.json against the table of routes. peer::Browser holds it against their answers.
#include <set>

#include <boost/json/parse.hpp>

#include "server/api/call.hpp"
#include "server/base/text.hpp"
#include "tests/peer/contract.hpp"
#include "tests/server/running_server.hpp"

namespace coil::server {
namespace {

using OpenApi = RunningServer;

TEST_F(OpenApi, HasEveryRouteAndNoOtherAndSaysWhichNeedALogin) {
  start();
  using Entry = std::tuple<std::string, std::string, bool>;
  std::set<Entry> described;
  const boost::json::value only_login = boost::json::parse(R"([{"login": []}])");
  const boost::json::value document = boost::json::parse(get("/api/openapi.json").body);
  for (const auto& [path, operations] : document.at("paths").as_object()) {
    for (const auto& [method, operation] : operations.as_object()) {
      const boost::json::value* security = operation.as_object().if_contains("security");
      described.emplace(method, path, security != nullptr && *security == only_login);
    }
  }
  std::set<Entry> real;
  for (const Route& route : server->routes()) {
    real.emplace(lower_case(route.method), route.path, route.access >= Access::kAccount);
  }
  EXPECT_EQ(described, real);
}

TEST_F(OpenApi, DescribesTheRoutesOfRoomsToo) {
  start();
  peer::Browser browser(port);
  const std::string room = browser.post("/api/rooms", {{"seats", 2}}).json("room");
  for (const std::string target : {"/healthz", "/api/rooms", "/api/openapi.json"}) {
    EXPECT_EQ(browser.get(target).status, 200);
  }
  EXPECT_EQ(browser.get("/api/rooms/" + room).status, 200);
  EXPECT_EQ(browser.get("/api/rooms/none").status, 404);
}

TEST(OpenApiChecks, NoticeAnswersThatDiffer) {
  for (const peer::Reply& reply :
       std::vector<peer::Reply>{{200, {}, R"({"status": "fine"})"},
                                {200, {}, R"({"status": "ok", "more": 1})"},
                                {200, {}, "{}"},
                                {409, {}, R"({"error": "name_taken", "message": ""})"}}) {
    EXPECT_ANY_THROW(check_against_openapi({.target = "/healthz"}, reply)) << reply.body;
  }
}

}  // namespace
}  // namespace coil::server
