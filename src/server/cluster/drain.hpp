// Empties a node that is about to stop.
#pragma once

namespace coil::server {

struct Services;

// It takes no more players, and each of its rooms reopens on another node. One that no node will
// take is closed, as on a server that is alone.
void drain(Services& services);

// Gives another node the results that still wait for the database.
void hand_on_results(Services& services);

}  // namespace coil::server
