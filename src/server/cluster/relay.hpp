// Has another node answer an HTTP request, as if the request had come to it.
#pragma once

#include "server/cluster/cluster.hpp"
#include "server/http/message.hpp"

namespace coil::server {

// `done` gets nothing if the node does not answer. The node may still have handled the request.
void relay(Cluster& cluster, const std::string& node, const Request& request,
           std::function<void(std::optional<Response>)> done);

void answer_relayed(Cluster& cluster, Handler handler);

}  // namespace coil::server
