// Files, headers and limits of the real server, over real sockets.
#include "tests/server/running_server.hpp"

namespace coil::server {
namespace {

using Http = RunningServer;
using testing::HasSubstr;
using testing::StartsWith;

TEST_F(Http, ThePageIsCheckedEachTimeAndHashedFilesNever) {
  start();
  peer::Reply page = get("/?room=1");
  EXPECT_EQ(page.body, "page");
  EXPECT_EQ(page.headers["Content-Type"], "text/html; charset=utf-8");
  EXPECT_EQ(page.headers["Cache-Control"], "no-cache");
  EXPECT_THAT(page.headers["Content-Security-Policy"], StartsWith("default-src 'self';"));
  EXPECT_EQ(page.headers["X-Content-Type-Options"], "nosniff");

  peer::Reply module = get("/assets/coil-a1b2.wasm", {{"Accept-Encoding", "br"}});
  EXPECT_EQ(module.body, "module");
  EXPECT_EQ(module.headers["Content-Type"], "application/wasm");
  EXPECT_THAT(module.headers["Cache-Control"], HasSubstr("immutable"));
  EXPECT_FALSE(module.headers.contains("Content-Encoding"));
}

TEST_F(Http, TheEncodingIsTheBestThatTheClientAccepts) {
  start();
  for (const auto& [accepted, body] : peer::Headers{{"gzip, deflate, br", "page by brotli"},
                                                    {"GZIP", "page by gzip"},
                                                    {"br;q=0, *", "page by gzip"},
                                                    {"br; q=0.5, gzip", "page by gzip"},
                                                    {"br;q=0.000, gzip;q=0", "page"},
                                                    {"identity", "page"}}) {
    EXPECT_EQ(get("/", {{"Accept-Encoding", accepted}}).body, body) << accepted;
  }
  peer::Reply reply = get("/", {{"Accept-Encoding", "br"}});
  EXPECT_EQ(reply.headers["Content-Encoding"], "br");
  EXPECT_EQ(reply.headers["Vary"], "Accept-Encoding");
}

TEST_F(Http, HeadAndNotModifiedSendNoBodyAndKeepTheConnection) {
  start();
  peer::Connection connection(port);
  peer::Reply head = connection.fetch({.method = "HEAD"});
  EXPECT_EQ(head.headers["Content-Length"], "4");
  peer::Headers known = {{"If-None-Match", "\"other\", W/" + head.headers["ETag"]}};
  EXPECT_EQ(connection.fetch({.headers = known}).status, 304);
  known["Accept-Encoding"] = "br";
  EXPECT_EQ(connection.fetch({.headers = known}).body, "page by brotli");
}

TEST_F(Http, OnlyKnownPathsAndMethodsAreAnswered) {
  start();
  EXPECT_EQ(get("/healthz").json("status"), "ok");
  for (const char* target : {"/assets/gone.js", "/assets/../index.html", "//"}) {
    EXPECT_EQ(get(target).status, 404) << target;
  }
  EXPECT_EQ(get("/ws/main").status, 400);
  EXPECT_EQ(get("/api/join").headers["Allow"], "POST");
  EXPECT_EQ(fetch({.method = "DELETE"}).status, 405);
}

TEST_F(Http, APrefixWorksWhetherOrNotTheProxyStripsIt) {
  start({{"public_url", "https://play.example/games/snake/"}});
  for (const std::string prefix : {"", "/games/snake"}) {
    EXPECT_EQ(get(prefix + "/").body, "page");
    EXPECT_EQ(get(prefix + "/assets/coil-a1b2.wasm").body, "module");
    const peer::Headers origin = {{"Origin", "https://play.example"}};
    peer::Reply seat = fetch({"POST", prefix + "/api/join", origin, "{}"});
    EXPECT_THAT(seat.headers["Set-Cookie"], HasSubstr("; Path=/games/snake/;"));
    EXPECT_THAT(seat.headers["Set-Cookie"], HasSubstr("; Secure"));
    EXPECT_EQ(fetch(peer::upgrade_call(prefix + '/' + seat.json("socket"), origin)).status, 101);
  }
  EXPECT_EQ(get("/games/snake?a=b").headers["Location"], "/games/snake/?a=b");
  EXPECT_EQ(get("/games/snakes/").status, 404);
}

TEST_F(Http, PagesOfOtherSitesCanNeitherJoinNorOpenASocket) {
  start();
  const peer::Headers own = {{"Origin", "http://127.0.0.1:" + std::to_string(port)}};
  const peer::Headers other = {{"Origin", "http://other.example\xf0\x9f"}};
  EXPECT_EQ(fetch(peer::join_call("Ada", own)).status, 200);
  EXPECT_EQ(fetch(peer::upgrade_call("/ws/main", own)).status, 101);
  EXPECT_EQ(fetch(peer::join_call("Ada", other)).json("error"), "forbidden_origin");
  EXPECT_EQ(fetch(peer::upgrade_call("/ws/main", other)).status, 403);
}

TEST_F(Http, RequestsThatAreTooLargeOrNotHttpAreToldSo) {
  start();
  EXPECT_EQ(get("/", {{"Cookie", std::string(2 * kMaxHeaderBytes, 'a')}}).status, 431);
  EXPECT_EQ(fetch(peer::join_call(std::string(6 * kMaxBodyBytes, 'a'))).status, 413);
  peer::Connection connection(port);
  connection.send_raw("\x16\x03\x01 hello\r\n\r\n");
  EXPECT_THAT(connection.read_until_hang_up(), StartsWith("HTTP/1.1 400"));
}

TEST_F(Http, ARequestThatNeverEndsIsDropped) {
  start({{"limits.request_seconds", "1"}});
  peer::Connection connection(port);
  connection.send_raw("GET / HTTP/1.1\r\n");
  EXPECT_EQ(connection.read_until_hang_up(), "");
}

TEST_F(Http, ConnectionsAreLimitedByAddressAndInAll) {
  start({{"limits.connections", "2"}, {"limits.connections_per_address", "1"}});
  peer::Connection first(port, "127.0.0.4");
  first.upgrade("/ws/main");
  EXPECT_EQ(peer::Connection(port, "127.0.0.4").fetch({}).status, 0);
  peer::Connection second(port, "127.0.0.2");
  EXPECT_EQ(second.fetch({}).status, 200);
  EXPECT_EQ(peer::Connection(port, "127.0.0.3").fetch({}).status, 0);
}

}  // namespace
}  // namespace coil::server
