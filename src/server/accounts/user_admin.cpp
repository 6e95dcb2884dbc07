#include "server/accounts/user_admin.hpp"

#include "server/accounts/passwords.hpp"
#include "server/accounts/recovery_code.hpp"
#include "server/accounts/skin_json.hpp"
#include "server/accounts/token_admin.hpp"
#include "server/base/secrets.hpp"
#include "server/store/account_search.hpp"
#include "server/store/records.hpp"
#include "server/words/names.hpp"

namespace coil::server {

AccountWithCode UserAdmin::create(std::string_view name, std::string_view password, bool admin) {
  check_new_password(password);
  Account account{.id = random_id(),
                  .name = account_name(name),
                  .password_hash = hash_password(password),
                  .skin = skin_json(match::random_skin(random_number())),
                  .admin = admin,
                  .created_at = unix_now(),
                  .seen_at = unix_now()};
  const std::string code = admin ? issue_recovery_code(account) : "";
  Transaction transaction(sql_);
  check_name_is_free(sql_, account.name);
  add_account(sql_, account);
  add_to_audit(sql_, {actor_, admin ? "create_admin" : "create_user", account.name});
  transaction.commit();
  return {account, code};
}

Account UserAdmin::reset_password(AccountId id, std::string_view password) {
  check_new_password(password);
  const std::string hash = hash_password(password);
  return change(id, "reset_password", "", [&](Account& account) {
    account.password_hash = hash;
    account.recovery_hash.clear();
    end_logins(sql_, id);
    revoke_tokens_of(sql_, actor_, id);
  });
}

AccountWithCode UserAdmin::reset_own_password(const Login& login, std::string_view browser,
                                              std::string_view password) {
  check_new_password(password);
  const std::string hash = hash_password(password);
  AccountWithCode reset;
  reset.account = change(login.account, "reset_password", "", [&](Account& account) {
    // The login may have ended while the password was hashed, and must not come back.
    if (!find_login(sql_, login.token_hash)) throw not_logged_in();
    account.password_hash = hash;
    reset.recovery_code = issue_recovery_code(account);
    end_logins(sql_, account.id);
    revoke_tokens_of(sql_, actor_, account.id);
    add_login(sql_, {login.token_hash, account.id, unix_now(), unix_now(), login.address}, browser);
  });
  return reset;
}

Account UserAdmin::rename(AccountId id, std::string_view name) {
  const std::string cleaned = account_name(name);
  return change(id, "rename", cleaned, [&](Account& account) {
    check_name_is_free(sql_, cleaned, id);
    account.name = cleaned;
    rename_account(sql_, id, cleaned);
  });
}

Account UserAdmin::set_admin(AccountId id, bool admin) {
  return change(id, admin ? "promote" : "demote", "", [&](Account& account) {
    if (admin) {
      account.suspended_until = 0;
    } else {
      check_not_last_admin(sql_, account);
      revoke_tokens_of(sql_, actor_, id);
    }
    account.admin = admin;
  });
}

Account UserAdmin::suspend(AccountId id, UnixTime until, std::string_view reason) {
  const bool lifts = until <= unix_now();
  return change(id, lifts ? "unsuspend" : "suspend", reason, [&](Account& account) {
    if (!lifts) {
      check_not_last_admin(sql_, account);
      revoke_tokens_of(sql_, actor_, id);
    }
    account.suspended_until = until;
    account.suspension_reason = reason;
  });
}

Account UserAdmin::reset_records(AccountId id) {
  return change(id, "reset_records", "", [&](Account& /*account*/) { erase_records(sql_, id); });
}

Account UserAdmin::remove(AccountId id) {
  return change(id, "delete_user", "", [&](Account& account) {
    check_not_last_admin(sql_, account);
    delete_account(sql_, id);
  });
}

int UserAdmin::prune(const std::vector<Account>& listed,
                     const std::function<bool(AccountId)>& is_present) {
  std::map<AccountId, const Account*> as_listed;
  std::vector<AccountId> ids;
  for (const Account& account : listed) {
    as_listed[account.id] = &account;
    ids.push_back(account.id);
  }
  Transaction transaction(sql_);
  // Without the locks, a game could be recorded between the check and the deletion.
  lock_accounts(sql_, ids);
  std::vector<AccountId> pruned;
  for (const Account& now : find_accounts(sql_, ids)) {
    const Account& then = *as_listed.at(now.id);
    if (now.admin || now.suspended(unix_now()) || now.seen_at != then.seen_at ||
        now.password_hash != then.password_hash || is_present(now.id)) {
      continue;
    }
    pruned.push_back(now.id);
  }
  delete_accounts(sql_, pruned);
  add_to_audit(sql_, {actor_, "prune", std::to_string(pruned.size())});
  transaction.commit();
  return static_cast<int>(pruned.size());
}

Account UserAdmin::change(AccountId id, std::string_view action, std::string_view detail,
                          const std::function<void(Account&)>& edit) {
  Transaction transaction(sql_);
  Account account = existing_account(sql_, id);
  check_may_change(actor_, account);
  add_to_audit(sql_, {actor_, std::string(action), account.name, std::string(detail)});
  edit(account);
  save_account(sql_, account);
  transaction.commit();
  return account;
}

std::string random_password() {
  return random_code(5) + '-' + random_code(5) + '-' + random_code(5);
}

Refusal not_logged_in() {
  return {401, "not_logged_in", "Log in first."};
}

Account existing_account(Sql& sql, AccountId id) {
  if (const std::optional<Account> account = find_account(sql, id)) return *account;
  throw Refusal(404, "player_not_found", "There is no such account.");
}

void check_name_is_free(Sql& sql, std::string_view name, AccountId owner) {
  if (find_lookalike(sql, name, owner) != 0) {
    throw Refusal(409, "name_taken", "That name, or one that looks like it, is taken.");
  }
}

void check_not_last_admin(Sql& sql, const Account& account) {
  if (account.admin && !has_admin_besides(sql, account.id)) {
    throw Refusal(409, "last_admin", "This is the last admin. Make another first.");
  }
}

void check_may_change(const Actor& actor, const Account& account) {
  if (account.admin && !actor.token.empty()) {
    throw Refusal(403, "token_scope", "No token may change an admin's account.");
  }
}

}  // namespace coil::server
