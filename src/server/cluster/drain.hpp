// Empties a node that is about to stop.
#pragma once

namespace coil::server {

struct Services;

// It takes no more players, and each of its rooms reopens on another node. One that no node will
// take is closed, as on a server that is alone.
void drain(Services& services);

}  // namespace coil::server
