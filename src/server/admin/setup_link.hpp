// The token of the link that makes the first admin. Each node has its own, in memory only, so a
// link in an old log is of no use after a restart.
#pragma once

#include <string>

#include "server/cluster/cluster.hpp"

namespace coil::server {

class SetupLink {
 public:
  // Make it before the cluster is joined.
  SetupLink(Cluster& cluster, bool has_admin);

  // Empty if there was an admin at the start.
  const std::string& token() const { return token_; }
  // Accepts any node's token, because the proxy may not pick the node that printed the link. It
  // waits for the other nodes' answers.
  bool accepts(const std::string& token) const;

 private:
  Cluster& cluster_;
  const std::string token_;
};

}  // namespace coil::server
