#include "server/accounts/login_guard.hpp"

namespace coil::server {
namespace {

constexpr int kFailuresPerGuesser = 10;
constexpr int kFailuresPerAccount = 30;
constexpr auto kFailureWindow = std::chrono::minutes(10);

std::string guesser_of(const LoginAttempt& attempt) {
  const bool known = !attempt.known_browser.empty();
  return std::to_string(attempt.account) + ' ' +
         (known ? attempt.known_browser : attempt.address.subscriber().text());
}

}  // namespace

LoginGuard::LoginGuard(int failures_per_address_minute)
    : by_address_(failures_per_address_minute),
      by_guesser_(kFailuresPerGuesser, kFailureWindow),
      by_account_(kFailuresPerAccount, kFailureWindow) {}

bool LoginGuard::allows(const LoginAttempt& attempt, Clock::time_point now) const {
  const std::string guesser = guesser_of(attempt);
  if (!by_guesser_.would_allow(guesser, now)) return false;
  if (!attempt.known_browser.empty()) return true;
  return by_address_.would_allow(attempt.address, now) &&
         (by_account_.would_allow(std::to_string(attempt.account), now) ||
          by_guesser_.is_unused(guesser, now));
}

void LoginGuard::count_failure(const LoginAttempt& attempt, Clock::time_point now) {
  by_address_.allow(attempt.address, now);
  by_guesser_.allow(guesser_of(attempt), now);
  by_account_.allow(std::to_string(attempt.account), now);
}

}  // namespace coil::server
