// What monitors, load balancers and container probes ask. None of these waits for anything.
#include "server/api/refusals.hpp"
#include "server/api/routes.hpp"
#include "server/node/services.hpp"

namespace coil::server {
namespace {

// It fails only if a restart would help.
Reply report_liveness(Call& call) {
  if (!call.services.rooms_check.passes()) {
    throw Refusal(503, "server_busy", "The rooms do not answer.");
  }
  return json_response(200, {{"status", "ok"}});
}

// An outage of the database or NATS hits every node alike, and games go on through it, so it is no
// reason to take this node out of a load balancer.
Reply report_readiness(Call& call) {
  if (call.services.rooms.stopping()) throw refusal_of(Denial::kStopping);
  return report_liveness(call);
}

Reply report_health(Call& call) {
  Reply ready = report_readiness(call);
  const Services& services = call.services;
  if (!services.database_check.passes()) {
    throw Refusal(503, "storage_failed", "The database does not answer.");
  }
  if (!services.result_writer.is_saving()) {
    throw Refusal(503, "storage_failed", "The results of games cannot be saved.");
  }
  if (!services.cluster.sees_all()) throw Refusal(503, "server_busy", "NATS is out of reach.");
  return ready;
}

}  // namespace

RouteList health_routes() {
  return {{"GET", "/healthz", Access::kOpen, report_health},
          {"GET", "/readyz", Access::kOpen, report_readiness},
          {"GET", "/livez", Access::kOpen, report_liveness}};
}

}  // namespace coil::server
