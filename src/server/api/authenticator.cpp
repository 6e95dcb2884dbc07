#include "server/api/authenticator.hpp"

#include "server/accounts/passwords.hpp"
#include "server/api/access_checks.hpp"
#include "server/base/secrets.hpp"
#include "server/cluster/messages.hpp"

namespace coil::server {
namespace {

Refusal wrong_password() {
  return {401, "wrong_password", "The name or the password is wrong."};
}

}  // namespace

// Refuses a caller who has guessed wrong too often.
LoginAttempt Authenticator::begin_attempt(const Call& call, AccountId account) const {
  const bool known = knows_browser(*call.sql, account, call.browser);
  LoginAttempt attempt{call.caller.address, account, known ? call.browser : ""};
  if (!limits_.allows_login(attempt)) {
    throw Refusal(429, "too_many_failures", "Too many wrong tries. Wait a few minutes.");
  }
  return attempt;
}

NextStep Authenticator::with_password(const Call& call, const Account& account,
                                      std::string password, Step then) const {
  // Names are public, so there is nothing to hide by taking as long over one that nobody has.
  if (account.id == 0) throw wrong_password();
  begin_attempt(call, account.id);
  return hashing(
      [this, account, password = std::move(password), then = std::move(then)](Call& queued) {
        // The limit is checked again here, or every guess in the queue would be tried.
        const LoginAttempt attempt = begin_attempt(queued, account.id);
        if (verify_password(password, account.password_hash)) return then(queued);
        limits_.count_failed_login(attempt);
        throw wrong_password();
      });
}

Account unchanged_account(Sql& sql, const Account& checked) {
  const std::optional<Account> account = find_account(sql, checked.id);
  if (!account || account->password_hash != checked.password_hash) {
    throw Refusal(409, "account_changed", "The account has just been changed. Try again.");
  }
  return *account;
}

void Authenticator::commit_with_login(Call& call, Transaction& transaction,
                                      const Account& account) const {
  const UnixTime now = unix_now();
  if (account.suspended(now)) throw suspension_of(account);
  const std::string token = random_token();
  if (call.login) end_login(*call.sql, call.login->token_hash);
  add_login(*call.sql, {digest(token), account.id, now, now, call.caller.address.text()},
            call.browser);
  transaction.commit();
  if (call.account) {
    cluster_.do_everywhere(LoginReplaced{call.person(), account.id, digest(token)});
  }
  call.set_browser_cookie();
  call.set_login_cookie(token);
}

}  // namespace coil::server
