// Limits how many event streams each address has, and lists each stream in Presence.
#pragma once

#include "server/api/call.hpp"
#include "server/http/streams.hpp"
#include "server/limits/stream_quota.hpp"

namespace coil::server {

// Any thread may call it. It must outlive the streams that it admits.
class StreamAdmission {
 public:
  StreamAdmission(const Limits& limits, Presence& presence);

  // The result has no subscriptions yet. Its stream ends when the caller's rights do. Throws a
  // Refusal if the caller's address has too many streams.
  Subscriber admit(const Call& call);

 private:
  Presence& presence_;
  StreamQuota players_;
  StreamQuota menu_guests_;  // separate, so that they take no stream from players
};

}  // namespace coil::server
