// Addresses and ranges.
#include "net/address.hpp"

#include <gtest/gtest.h>

namespace coil::net {
namespace {

Address ip(std::string_view text) {
  return Address::parse(text).value();
}

TEST(Addresses, V4IsTheSameOnAV6Socket) {
  EXPECT_EQ(ip("::ffff:192.0.2.7"), ip("192.0.2.7"));
  EXPECT_EQ(ip("::ffff:192.0.2.7").text(), "192.0.2.7");
}

TEST(Addresses, ASubscriberIsOneV4AddressOrAV6Slash64) {
  EXPECT_NE(ip("192.0.2.7").subscriber(), ip("192.0.2.8").subscriber());
  EXPECT_EQ(ip("2001:db8:0:1::1").subscriber(), ip("2001:db8:0:1:ffff::2").subscriber());
  EXPECT_NE(ip("2001:db8:0:1::1").subscriber(), ip("2001:db8:0:2::1").subscriber());
}

TEST(Networks, HoldExactlyTheAddressesUnderTheirPrefix) {
  const Network v4 = Network::parse("172.17.3.4/12").value();
  EXPECT_EQ(v4.text(), "172.16.0.0/12");
  EXPECT_TRUE(v4.contains(ip("172.31.255.255")));
  EXPECT_FALSE(v4.contains(ip("172.32.0.0")));
  EXPECT_FALSE(v4.contains(ip("172.15.255.255")));
  EXPECT_TRUE(Network::parse("fc00::/7")->contains(ip("fd12::1")));
  EXPECT_FALSE(Network::parse("0.0.0.0/0")->contains(ip("2001:db8::1")));
  EXPECT_FALSE(Network::parse("192.0.2.7")->contains(ip("192.0.2.6")));
}

TEST(Networks, RefuseWhatIsNotARange) {
  for (const char* text : {"", "/8", "10.0.0/8", "10.0.0.0/", "10.0.0.0/33", "10.0.0.0/-1",
                           "10.0.0.0/8x", "::/129", "::/256", "proxy.example"}) {
    EXPECT_FALSE(Network::parse(text)) << text;
  }
}

}  // namespace
}  // namespace coil::net
