#include "server/node/shared_limits.hpp"

#include "server/cluster/messages.hpp"

namespace coil::server {

SharedLimits::SharedLimits(const Limits& limits, Cluster& cluster)
    : cluster_(cluster),
      sign_ups_(limits.sign_ups_per_hour, std::chrono::hours(1)),
      wrong_room_codes_(limits.wrong_codes_per_minute),
      wrong_join_codes_(limits.wrong_codes_per_minute),
      login_guard_(limits.failed_logins_per_minute) {
  cluster.on<SignedUp>(
      [this](const SignedUp& message) { sign_ups_.allow(message.address, Clock::now()); });
  cluster.on<LoginFailed>([this](const LoginFailed& message) {
    login_guard_.count_failure(message.attempt, Clock::now());
  });
  cluster.on<WrongCodeTried>([this](const WrongCodeTried& message) {
    count_wrong_code_here(message.join_code ? Code::kJoin : Code::kRoom, message.address);
  });
}

bool SharedLimits::allows_sign_up(const net::Address& address) const {
  return sign_ups_.would_allow(address, Clock::now());
}

bool SharedLimits::count_sign_up(const net::Address& address) {
  if (!sign_ups_.allow(address, Clock::now())) return false;
  cluster_.do_elsewhere(SignedUp{address});
  return true;
}

bool SharedLimits::allows_login(const LoginAttempt& attempt) const {
  return login_guard_.allows(attempt, Clock::now());
}

void SharedLimits::count_failed_login(const LoginAttempt& attempt) {
  cluster_.do_everywhere(LoginFailed{attempt});
}

bool SharedLimits::allows_code(Code code, const net::Address& address) const {
  return (code == Code::kJoin ? wrong_join_codes_ : wrong_room_codes_)
      .would_allow(address, Clock::now());
}

void SharedLimits::count_wrong_code(Code code, const net::Address& address) {
  count_wrong_code_here(code, address);
  cluster_.tell_others(WrongCodeTried{address, code == Code::kJoin});
}

void SharedLimits::count_wrong_code_here(Code code, const net::Address& address) {
  (code == Code::kJoin ? wrong_join_codes_ : wrong_room_codes_).allow(address, Clock::now());
}

}  // namespace coil::server
