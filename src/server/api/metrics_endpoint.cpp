#include "server/api/metrics_endpoint.hpp"

namespace coil::server {

Response answer_metrics_request(Metrics& metrics, const HealthMonitor& health,
                                const CertificateKeeper* certificates, const Request& request) {
  if (request.target.substr(0, request.target.find('?')) != "/metrics") {
    return error_response(404, "not_found", "This port serves only /metrics.");
  }
  metrics.set_health(health.summary());
  if (const auto folder = health.folder_status()) metrics.set_folder(*folder);
  if (certificates != nullptr) {
    const CertificateStatus status = certificates->status();
    metrics.set_certificate(status.valid_from, status.expires, !status.failure.empty());
  }
  return {.headers = {{"Content-Type", "text/plain; version=0.0.4"}}, .body = metrics.text()};
}

}  // namespace coil::server
