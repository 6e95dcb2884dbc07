// This node's statistics, as the admins' dashboard shows them.
#pragma once

#include "server/limits/connection_quotas.hpp"
#include "server/node/health_monitor.hpp"
#include "server/tls/certificate_keeper.hpp"

namespace coil::server {

// Any thread that may wait for the rooms may call it.
class NodeStats {
 public:
  NodeStats(Rooms& rooms, const Metrics& metrics, ConnectionQuotas& connections,
            const HealthMonitor& health, const CertificateKeeper* certificates)
      : rooms_(rooms),
        metrics_(metrics),
        connections_(connections),
        health_(health),
        certificates_(certificates) {}

  // Of the process, the disk, the certificate and each room.
  std::string json() const;
  // Empty if the room is not on this node.
  std::string map_json(const std::string& room) const;

 private:
  Rooms& rooms_;
  const Metrics& metrics_;
  ConnectionQuotas& connections_;
  const HealthMonitor& health_;
  const CertificateKeeper* certificates_;  // null without TLS
  const Clock::time_point started_ = Clock::now();
};

}  // namespace coil::server
