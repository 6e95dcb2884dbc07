// Runs each step of a call on the thread that it needs, and turns what it throws into an answer.
#pragma once

#include "server/api/call.hpp"
#include "server/base/log.hpp"
#include "server/cluster/cluster.hpp"
#include "server/store/database.hpp"
#include "server/store/sql_worker_pool.hpp"

namespace coil::server {

class Dispatcher {
 public:
  Dispatcher(const LiveConfig& config, const Database& database, Cluster& cluster);
  ~Dispatcher() { stop(); }

  // From any thread.
  void start(const Route& route, std::string_view path_parameter, const Request& request,
             const Caller& caller, const Respond& respond);
  // Calls that are waiting get no answer.
  void stop();

 private:
  using Shared = std::shared_ptr<Call>;

  void dispatch(const Shared& call, const Route& route, const std::string& silent_node);
  void run(const Shared& call, const Route& route, const Step& step);
  void post_step(const Shared& call, const Route& route, NextStep next);
  Response failure_response(const StoreError& error);

  const LiveConfig& config_;
  Cluster& cluster_;
  RateLimit requests_;
  Quota hashes_;
  Quota checks_;
  RareWarning failure_warning_;
  SqlWorkerPool hashers_;
  SqlWorkerPool checkers_;
  SqlWorkerPool joiners_;
  SqlWorkerPool store_;
};

}  // namespace coil::server
