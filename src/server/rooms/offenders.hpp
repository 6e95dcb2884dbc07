// The players who have been disconnected for what they sent. It is kept in memory.
#pragma once

#include <deque>

#include "replication/link.hpp"
#include "server/base/clock.hpp"
#include "server/rooms/presence.hpp"

namespace coil::server {

// Any thread may call it.
class Offenders {
 public:
  static constexpr std::size_t kMaxEntries = 200;

  struct Entry {
    Participant participant;
    replication::Offence offence;  // the latest
    int times;
    UnixTime at;
  };

  void add(const Participant& participant, replication::Offence offence);
  // The latest entry comes first.
  std::deque<Entry> list() const;

 private:
  mutable std::mutex mutex_;
  std::deque<Entry> entries_;
};

}  // namespace coil::server
