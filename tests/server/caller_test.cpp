// Whom a request is taken to come from.
#include "server/http/caller.hpp"

#include <gtest/gtest.h>

namespace coil::server {
namespace {

class Callers : public testing::Test {
 protected:
  static constexpr const char* kProxy = "10.0.0.1";
  static constexpr const char* kStranger = "192.0.2.9";

  Caller from(const char* peer, decltype(Request::headers) headers) const {
    return identify_caller({.headers = std::move(headers), .peer = *net::Address::parse(peer)},
                           settings);
  }

  bool is_other_site(const char* origin, const char* host) const {
    return from(kStranger, {{"origin", origin}, {"host", host}}).from_other_site;
  }

  Settings settings{.trusted_proxies = {*net::Network::parse("10.0.0.0/8")}};
};

TEST_F(Callers, ForwardedHeadersCountOnlyFromTrustedProxies) {
  const decltype(Request::headers) headers = {{"x-forwarded-for", "198.51.100.1"},
                                              {"x-forwarded-proto", "https"},
                                              {"x-forwarded-host", "play.example"},
                                              {"origin", "https://play.example"},
                                              {"host", "inner:8080"}};
  const Caller proxied = from(kProxy, headers);
  EXPECT_EQ(proxied.address.text(), "198.51.100.1");
  EXPECT_TRUE(proxied.uses_tls);
  EXPECT_FALSE(proxied.from_other_site);

  const Caller direct = from(kStranger, headers);
  EXPECT_EQ(direct.address.text(), kStranger);
  EXPECT_FALSE(direct.uses_tls);
  EXPECT_TRUE(direct.from_other_site);
}

TEST_F(Callers, CannotChooseTheirAddressByWritingTheHeaderThemselves) {
  EXPECT_EQ(from(kProxy, {{"x-forwarded-for", "203.0.113.5, 192.0.2.9, 10.0.0.2"}}).address.text(),
            kStranger);
  EXPECT_EQ(from(kProxy, {{"x-forwarded-for", "203.0.113.5, unknown"}}).address.text(), kProxy);
}

TEST_F(Callers, AreToldApartWhenAProxyAddsTheirPort) {
  for (const auto& [header, address] : {std::pair("203.0.113.1:50123", "203.0.113.1"),
                                        {"[2001:db8::1]:50123", "2001:db8::1"},
                                        {"[2001:db8::1]", "2001:db8::1"},
                                        {"2001:db8::1:80", "2001:db8::1:80"},
                                        {"203.0.113.1:1, 10.0.0.2:2", "203.0.113.1"},
                                        {"203.0.113.1:http", kProxy},
                                        {"[]:1", kProxy},
                                        {":", kProxy},
                                        {"[", kProxy}}) {
    EXPECT_EQ(from(kProxy, {{"x-forwarded-for", header}}).address.text(), address) << header;
  }
}

TEST_F(Callers, OnlyThisServersOwnPagesAreItsSite) {
  EXPECT_FALSE(is_other_site("http://192.0.2.1:8080", "192.0.2.1:8080"));
  EXPECT_FALSE(is_other_site("https://play.example", "Play.Example:443"));
  EXPECT_TRUE(is_other_site("http://play.example:8081", "play.example:8080"));
  EXPECT_TRUE(is_other_site("https://play.example.evil.example", "play.example"));
  EXPECT_TRUE(is_other_site("null", "play.example"));

  EXPECT_TRUE(is_other_site("https://play.example", "inner:8080"));
  settings.public_url = *PublicUrl::parse("https://play.example/snake/");
  EXPECT_FALSE(is_other_site("https://play.example", "inner:8080"));
}

}  // namespace
}  // namespace coil::server
