// What monitors, load balancers and container probes ask. None of these waits for anything.
#include "server/api/refusals.hpp"
#include "server/api/routes.hpp"
#include "server/node/health_monitor.hpp"

namespace coil::server {
namespace {

// Liveness fails only if a restart would help.
Reply report_liveness(const HealthMonitor& health, Call& /*call*/) {
  if (!health.rooms_up()) {
    throw Refusal(503, "server_busy", "The rooms do not answer.");
  }
  return json_response(200, {{"status", "ok"}});
}

// An outage of the database or NATS hits every node alike, and games go on through it, so it is no
// reason to take this node out of a load balancer.
Reply report_readiness(const HealthMonitor& health, Call& call) {
  if (health.stopping()) throw refusal_of(Denial::kStopping);
  return report_liveness(health, call);
}

Reply report_health(const HealthMonitor& health, Call& call) {
  Reply ready = report_readiness(health, call);
  if (!health.database_up()) {
    throw Refusal(503, "storage_failed", "The database does not answer.");
  }
  if (!health.saves_results()) {
    throw Refusal(503, "storage_failed", "The results of games cannot be saved.");
  }
  if (!health.cluster_up()) throw Refusal(503, "server_busy", "NATS is out of reach.");
  return ready;
}

}  // namespace

RouteList health_routes(const HealthMonitor& health) {
  return {{"GET", "/healthz", Access::kOpen, bind_parts(report_health, health)},
          {"GET", "/readyz", Access::kOpen, bind_parts(report_readiness, health)},
          {"GET", "/livez", Access::kOpen, bind_parts(report_liveness, health)}};
}

}  // namespace coil::server
