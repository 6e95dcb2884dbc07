// The limits on what one address can hold and do.
#include <gtest/gtest.h>

#include "server/limits/quota.hpp"
#include "server/limits/rate_limit.hpp"

namespace coil::server {
namespace {

using namespace std::chrono_literals;

const net::Address kHome = *net::Address::parse("2001:db8::1");
const net::Address kSameHome = *net::Address::parse("2001:db8::2");
const net::Address kElsewhere = *net::Address::parse("192.0.2.1");
constexpr Clock::time_point kStart(1h);

TEST(Quotas, LimitEachSubscriberAndTheTotalUntilATicketIsGivenBack) {
  Quota quota(2, 1);
  Quota::Ticket first = quota.take(kHome);
  EXPECT_FALSE(quota.take(kSameHome));
  const Quota::Ticket second = quota.take(kElsewhere);
  EXPECT_TRUE(first && second);
  EXPECT_FALSE(quota.take(std::nullopt));
  first.reset();
  EXPECT_TRUE(quota.take(kSameHome));
}

TEST(RateLimits, AllowAMinutesWorthAtOnceAndThenRefillEvenly) {
  RateLimit limit(6);
  for (int i = 0; i < 6; ++i) {
    EXPECT_TRUE(limit.allow(kHome, kStart));
  }
  EXPECT_FALSE(limit.allow(kSameHome, kStart + 9s));
  EXPECT_TRUE(limit.allow(kElsewhere, kStart + 9s));
  EXPECT_TRUE(limit.allow(kHome, kStart + 10s));
  EXPECT_FALSE(limit.allow(kHome, kStart + 10s));
}

TEST(RateLimits, ForgetAddressesThatHaveGoneQuiet) {
  RateLimit limit(6);
  limit.allow(kHome, kStart);
  limit.allow(kElsewhere, kStart + 1min);
  EXPECT_EQ(limit.remembered(), 1);
}

}  // namespace
}  // namespace coil::server
