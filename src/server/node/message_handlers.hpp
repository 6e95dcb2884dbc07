// What a node does with each message, whether another node has sent it or it has itself.
#pragma once

namespace coil::server {

struct Services;

void handle_messages(Services& services);

}  // namespace coil::server
