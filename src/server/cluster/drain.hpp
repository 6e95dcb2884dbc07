// Empties a node that is about to stop.
#pragma once

#include "server/accounts/result_writer.hpp"
#include "server/cluster/cluster.hpp"
#include "server/rooms/rooms.hpp"

namespace coil::server {

// The node accepts no more players, and each of its rooms reopens on another node. A room that no
// node accepts is closed.
void drain(Rooms& rooms, Cluster& cluster);

// Gives another node the results that still wait for the database.
void transfer_results(ResultWriter& result_writer, Cluster& cluster);

}  // namespace coil::server
