// Suspending and deleting an account, with the effects on games and chat on every node.
#pragma once

#include "server/cluster/cluster.hpp"
#include "server/node/reconciler.hpp"
#include "server/store/accounts.hpp"
#include "server/store/audit.hpp"

namespace coil::server {

// Any thread that may wait may call it.
class AccountModeration {
 public:
  AccountModeration(Cluster& cluster, Reconciler& reconciler)
      : cluster_(cluster), reconciler_(reconciler) {}

  // Also drops the account's scores in rounds, and ends its games. Throws a Refusal.
  Account suspend(Sql& sql, const Actor& actor, AccountId id, UnixTime until,
                  std::string_view reason);
  // Drops a deleted account's scores in rounds, and its chat messages.
  void purge_deleted(AccountId id);

 private:
  void disqualify(AccountId id);

  Cluster& cluster_;
  Reconciler& reconciler_;
};

}  // namespace coil::server
