#include "server/rooms/offenders.hpp"

namespace coil::server {

void Offenders::add(const Participant& participant, replication::Offence offence) {
  const std::lock_guard lock(mutex_);
  int times = 1;
  std::erase_if(entries_, [&](const Entry& earlier) {
    const bool same = earlier.participant.person.id() == participant.person.id();
    times += same ? earlier.times : 0;
    return same;
  });
  if (entries_.size() == kMaxEntries) entries_.pop_back();
  entries_.push_front({participant, offence, times, unix_now()});
}

std::deque<Offenders::Entry> Offenders::list() const {
  const std::lock_guard lock(mutex_);
  return entries_;
}

}  // namespace coil::server
