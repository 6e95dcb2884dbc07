// Answers the requests to the metrics port.
#pragma once

#include "server/http/message.hpp"
#include "server/metrics/metrics.hpp"
#include "server/node/health_monitor.hpp"
#include "server/tls/certificate_keeper.hpp"

namespace coil::server {

Response answer_metrics_request(Metrics& metrics, const HealthMonitor& health,
                                const CertificateKeeper* certificates, const Request& request);

}  // namespace coil::server
