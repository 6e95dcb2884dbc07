// Which address an invite link names. The addresses here are only ever text.
#include "server/api/invite.hpp"

#include "net/lan.hpp"
#include "tests/server/running_server.hpp"

namespace coil::server {
namespace {

class Invites : public RunningServer {
 protected:
  // Up to the room's code, or "null".
  std::string link_for(const peer::Headers& headers) const {
    const peer::Reply room = fetch(peer::create_room_call("{}", headers));
    const std::string link = room.json("link");
    EXPECT_EQ(get("/api/rooms/" + room.json("room"), headers).json("link"), link);
    return link.substr(0, link.find("?room=" + room.json("room")));
  }

  const peer::Headers proxied = {
      {"Host", "inner:8080"}, {"X-Forwarded-Host", "play.example"}, {"X-Forwarded-Proto", "https"}};
};

TEST_F(Invites, NameThePublicUrlBeforeAllElse) {
  start({{"public_url", "https://example.org/games/snake"}, {"trusted_proxies", "127.0.0.1"}});
  EXPECT_EQ(link_for(proxied), "https://example.org/games/snake/");
}

TEST_F(Invites, NameTheAddressThatTheCallerUsed) {
  start();
  EXPECT_EQ(link_for({{"Host", "192.0.2.7:8080"}}), "http://192.0.2.7:8080/");
  EXPECT_EQ(link_for({{"Host", "[2001:db8::7]:8080"}}), "http://[2001:db8::7]:8080/");
  EXPECT_EQ(link_for({{"Host", "Play.Example:80"}}), "http://play.example/");
}

TEST_F(Invites, BelieveOnlyTrustedProxies) {
  start({{"trusted_proxies", "192.0.2.1"}});
  EXPECT_EQ(link_for(proxied), "http://inner:8080/");
  start({{"trusted_proxies", "127.0.0.1"}});
  EXPECT_EQ(link_for(proxied), "https://play.example/");
}

TEST_F(Invites, NeverNameThisMachineOnlyOrWhatIsNoHost) {
  start();
  for (const char* host :
       {"localhost:8080", "LOCALHOST.", "game.localhost", "127.0.0.1:8080", "127.8.8.8", "127.1",
        "0x7f000001", "[::1]:8080", "[::ffff:127.0.0.1]", "0.0.0.0:8080", "[::]", "a.example/path",
        "user@a.example", "a.example:port", "a.example:99999", "<b>", "a b", ":80"}) {
    EXPECT_EQ(link_for({{"Host", host}}), "null") << host;
  }
}

TEST_F(Invites, FromThisMachineNameTheAddressThatTheServerListensOn) {
  const Settings settings{.host = *net::Address::parse("192.0.2.7")};
  EXPECT_EQ(shared_url({.host = "localhost:81"}, settings, 81), "http://192.0.2.7:81/");
}

TEST_F(Invites, FromThisMachineNameItsLanAddressWhenItListensOnAll) {
  start({{"host", "0.0.0.0"}});
  const auto lan = net::lan_address(*net::Address::parse("0.0.0.0"), net::connected_interfaces());
  EXPECT_EQ(link_for({{"Host", "localhost"}}), lan ? lan->url(port) : "null");
}

std::string lan_of(const char* host, const std::vector<std::pair<const char*, const char*>>& all) {
  std::vector<net::Interface> interfaces;
  interfaces.reserve(all.size());
  for (const auto& [name, address] : all) {
    interfaces.push_back({name, *net::Address::parse(address)});
  }
  const auto lan = net::lan_address(*net::Address::parse(host), interfaces);
  return lan ? lan->text() : "none";
}

TEST(LanAddress, IsOnARealInterfaceAndPrivateIpv4IfThereIsAChoice) {
  std::vector<std::pair<const char*, const char*>> worst_first = {{"docker0", "172.17.0.1"},
                                                                  {"eth1", "169.254.3.3"},
                                                                  {"eth0", "2001:db8::7"},
                                                                  {"eth0", "192.0.2.7"},
                                                                  {"wlan0", "192.168.1.7"}};
  for (; !worst_first.empty(); worst_first.pop_back()) {
    EXPECT_EQ(lan_of("::", worst_first), worst_first.back().second);
    EXPECT_EQ(lan_of("::", {worst_first.rbegin(), worst_first.rend()}), worst_first.back().second);
  }
}

TEST(LanAddress, IsOneThatTheServerListensOnAndOthersCanOpen) {
  EXPECT_EQ(lan_of("127.0.0.1", {{"wlan0", "192.168.1.7"}}), "none");
  EXPECT_EQ(lan_of("10.0.0.2", {{"wlan0", "192.168.1.7"}}), "10.0.0.2");
  EXPECT_EQ(lan_of("0.0.0.0", {{"eth0", "2001:db8::7"}}), "none");
  EXPECT_EQ(lan_of("::", {{"lo", "127.0.0.1"}, {"lo", "::1"}, {"eth0", "fe80::7"}}), "none");
}

TEST(LanAddress, IsChosenFromTheMachinesRealInterfaces) {
  EXPECT_THAT(net::connected_interfaces(),
              testing::Contains(
                  testing::Field(&net::Interface::address, *net::Address::parse("127.0.0.1"))));
}

}  // namespace
}  // namespace coil::server
