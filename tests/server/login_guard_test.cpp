// Who may still try a password, on a fake clock.
#include "server/accounts/login_guard.hpp"

#include <gtest/gtest.h>

namespace coil::server {
namespace {

constexpr Clock::time_point kNoon(std::chrono::hours(12));

LoginAttempt from(int host, AccountId account, const std::string& known_browser = "") {
  return {*net::Address::parse("192.0.2." + std::to_string(host)), account, known_browser};
}

int guesses_allowed(LoginGuard& guard, const LoginAttempt& attempt) {
  int guesses = 0;
  for (; guesses < 1000 && guard.allows(attempt, kNoon); ++guesses) {
    guard.count_failure(attempt, kNoon);
  }
  return guesses;
}

TEST(LoginGuards, LeaveEachOfManyAddressesOneGuessAndTheOwnerAWayIn) {
  LoginGuard guard(60);
  for (int host = 1; host <= 100; ++host) {
    EXPECT_EQ(guesses_allowed(guard, from(host, 7)), host <= 3 ? 10 : 1);
  }
  EXPECT_TRUE(guard.allows(from(200, 7), kNoon));
  EXPECT_EQ(guesses_allowed(guard, from(1, 7, "own browser")), 10);
  EXPECT_TRUE(guard.allows(from(1, 8), kNoon));
  EXPECT_TRUE(guard.allows(from(1, 7), kNoon + std::chrono::minutes(1)));
}

TEST(LoginGuards, StopOneAddressThatTriesManyAccounts) {
  LoginGuard guard(25);
  int guesses = 0;
  for (AccountId account = 0; account < 50; ++account) {
    guesses += guesses_allowed(guard, from(1, account));
  }
  EXPECT_EQ(guesses, 25);
  EXPECT_TRUE(guard.allows(from(1, 3, "own browser"), kNoon));
}

}  // namespace
}  // namespace coil::server
