// openapi.json against the table of routes. peer::Browser holds it against their answers.
#include <set>

#include <boost/json/parse.hpp>
#include <boost/json/serialize.hpp>

#include "server/api/token_auth.hpp"
#include "server/base/text.hpp"
#include "tests/peer/contract.hpp"
#include "tests/server/running_server.hpp"

namespace coil::server {
namespace {

using OpenApi = RunningServer;

// Whether it needs an account, and the scopes that it lists for a token, which are null without
// one.
std::pair<bool, std::string> described_security(const boost::json::object& operation) {
  const boost::json::value* security = operation.if_contains("security");
  if (security == nullptr) return {false, "null"};
  bool needs_account = true;
  boost::json::value scopes;
  for (const boost::json::value& choice : security->as_array()) {
    const boost::json::object& schemes = choice.as_object();
    if (schemes.contains("token")) scopes = schemes.at("token");
    needs_account &= schemes.contains("token") || schemes.contains("login");
  }
  return {needs_account, boost::json::serialize(scopes)};
}

std::pair<bool, std::string> real_security(const Route& route) {
  const bool needs_account = route.access >= Access::kAccount;
  if (is_public_read(route)) return {needs_account, "[]"};
  return {needs_account, route.scope ? "[\"" + scope_list({*route.scope}) + "\"]" : "null"};
}

TEST_F(OpenApi, HasEveryRouteAndNoOtherAndSaysWhichNeedALoginAndWhichScope) {
  start();
  using Entry = std::tuple<std::string, std::string, std::pair<bool, std::string>>;
  std::set<Entry> described;
  const boost::json::value document = boost::json::parse(get("/api/openapi.json").body);
  for (const auto& [path, operations] : document.at("paths").as_object()) {
    for (const auto& [method, operation] : operations.as_object()) {
      described.emplace(method, path, described_security(operation.as_object()));
    }
  }
  std::set<Entry> real;
  for (const Route& route : server->routes()) {
    real.emplace(lower_case(route.method), route.path, real_security(route));
  }
  EXPECT_THAT(described, testing::ContainerEq(real));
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
