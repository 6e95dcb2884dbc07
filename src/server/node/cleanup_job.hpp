// Every ten seconds, deletes expired rows and the chat history of closed rooms.
#pragma once

#include "server/base/periodic.hpp"
#include "server/chat/chat.hpp"
#include "server/config/live_config.hpp"
#include "server/node/room_lookup.hpp"
#include "server/store/sql.hpp"

namespace coil::server {

class CleanupJob {
 public:
  CleanupJob(std::unique_ptr<Sql> sql, const LiveConfig& config, Chat& chat, const Cluster& cluster,
             const RoomLookup& room_lookup);

 private:
  void drop_closed_chats();
  void drop_expired_rows();

  const std::unique_ptr<Sql> sql_;
  const LiveConfig& config_;
  Chat& chat_;
  const Cluster& cluster_;
  const RoomLookup& room_lookup_;
  Periodic thread_;
};

}  // namespace coil::server
