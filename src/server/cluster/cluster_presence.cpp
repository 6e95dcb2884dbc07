#include "server/cluster/cluster_presence.hpp"

#include "server/cluster/messages.hpp"

namespace coil::server {

Presence::Accounts ClusterPresence::accounts() {
  std::unique_lock lock(mutex_);
  Statuses statuses = elsewhere();
  lock.unlock();
  add(presence_.accounts(), statuses);
  Presence::Accounts all;
  for (const auto& [account, status] : statuses) {
    (status == Presence::Status::kPlaying ? all.playing : all.online).push_back(account);
  }
  return all;
}

Presence::Status ClusterPresence::status_of(match::AccountId account) {
  const Presence::Status here = presence_.status_of(account);
  const std::lock_guard lock(mutex_);
  const Statuses& others = elsewhere();
  return others.contains(account) ? std::min(here, others.at(account)) : here;
}

void ClusterPresence::add(const Presence::Accounts& accounts, Statuses& statuses) {
  for (const match::AccountId account : accounts.playing) {
    statuses[account] = Presence::Status::kPlaying;
  }
  for (const match::AccountId account : accounts.online) {
    statuses.emplace(account, Presence::Status::kOnline);
  }
}

const ClusterPresence::Statuses& ClusterPresence::elsewhere() {
  if (Clock::now() < stale_at_) return elsewhere_;
  elsewhere_.clear();
  for (const auto& accounts : cluster_.ask(cluster_.directory.names(), PresenceQuery{})) {
    add(accounts, elsewhere_);
  }
  stale_at_ = Clock::now() + std::chrono::seconds(2);
  return elsewhere_;
}

}  // namespace coil::server
