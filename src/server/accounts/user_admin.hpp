// What an admin, or the host at the shell, can do to accounts.
#pragma once

#include <functional>

#include "server/base/refusal.hpp"
#include "server/store/audit.hpp"
#include "server/store/logins.hpp"

namespace coil::server {

struct AccountWithCode {
  Account account;
  std::string recovery_code;  // empty if none was made
};

// Each call is one transaction, with its entry in the audit log. It throws a Refusal instead of
// leaving the server with no admin, or letting an API token change an admin's account. A new
// password, a demotion and a suspension each revoke the account's API tokens.
class UserAdmin {
 public:
  UserAdmin(Sql& sql, Actor actor) : sql_(sql), actor_(std::move(actor)) {}

  // These three hash the password. A new admin gets a recovery code, as there may be no other
  // admin to reset their password.
  AccountWithCode create(std::string_view name, std::string_view password, bool admin);
  // It also ends every login, and the recovery code, which whoever had the account may hold.
  Account reset_password(AccountId id, std::string_view password);
  // This login stays, in its browser, so that the admin can read the password and a new code.
  AccountWithCode reset_own_password(const Login& login, std::string_view browser,
                                     std::string_view password);

  Account rename(AccountId id, std::string_view name);
  // Making an admin also lifts a suspension.
  Account set_admin(AccountId id, bool admin);
  // An `until` in the past lifts the suspension.
  Account suspend(AccountId id, UnixTime until, std::string_view reason);
  Account reset_records(AccountId id);
  Account remove(AccountId id);
  // Deletes those that have not been seen or promoted since they were listed. Returns how many.
  int prune(const std::vector<Account>& listed, const std::function<bool(AccountId)>& is_present);

 private:
  Account change(AccountId id, std::string_view action, std::string_view detail,
                 const std::function<void(Account&)>& edit);

  Sql& sql_;
  Actor actor_;
};

// A password that an admin hands to the account's owner.
std::string random_password();
Refusal not_logged_in();
// Throws a Refusal if there is no such account.
Account existing_account(Sql& sql, AccountId id);
// Each throws a Refusal. `owner` may keep a name that is like its own.
void check_name_is_free(Sql& sql, std::string_view name, AccountId owner = 0);
void check_not_last_admin(Sql& sql, const Account& account);
void check_may_change(const Actor& actor, const Account& account);

}  // namespace coil::server
