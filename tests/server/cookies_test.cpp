// Cookies that a browser keeps, at whichever address the page is open.
#include "tests/server/running_server.hpp"

namespace coil::server {
namespace {

using Cookies = RunningServer;
using testing::MatchesRegex;

TEST_F(Cookies, FitTheAddressOfThePageThatAsks) {
  start({{"public_url", "https://play.example/snake/"}});
  const auto cookie_for = [&](const std::string& header, const std::string& page) {
    peer::Browser browser(port);
    browser.headers[header] = page;
    return browser.join().cookies.at(0);
  };
  const std::string lan = "http://127.0.0.1:" + std::to_string(port);
  EXPECT_THAT(cookie_for("Origin", lan), MatchesRegex(".*Path=/;.*Lax"));
  EXPECT_THAT(cookie_for("Referer", lan + "/?room=a"), MatchesRegex(".*Path=/;.*Lax"));
  EXPECT_THAT(cookie_for("Referer", lan + "/snake/"), MatchesRegex(".*Path=/snake/;.*Lax"));
  const auto secure = MatchesRegex(".*Path=/snake/;.*; Secure");
  EXPECT_THAT(cookie_for("Origin", "https://play.example"), secure);
  EXPECT_THAT(cookie_for("Referer", "https://www.play.example/snake/admin"), secure);
  EXPECT_THAT(cookie_for("Referer", "nonsense"), secure);
}

}  // namespace
}  // namespace coil::server
