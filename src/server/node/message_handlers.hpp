// Registers what this node does with cluster messages, both its own and other nodes'. Call each
// before the cluster is joined. A class that owns a message, such as SharedLimits, handles it
// itself.
#pragma once

#include "server/chat/chat.hpp"
#include "server/node/reconciler.hpp"
#include "server/rooms/offenders.hpp"

namespace coil::server {

void handle_account_messages(Cluster& cluster, Presence& presence, Rooms& rooms, Streams& streams,
                             Reconciler& reconciler);
void handle_moderation_messages(Cluster& cluster, Presence& presence, Rooms& rooms,
                                Streams& streams, const Offenders& offenders);
void handle_chat_messages(Cluster& cluster, Chat& chat, Streams& streams);
void handle_migration_messages(Cluster& cluster, Rooms& rooms, Quota& players,
                               ResultWriter& result_writer, Reconciler& reconciler);

}  // namespace coil::server
