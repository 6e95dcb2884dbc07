// Which route, or which file of the web client, answers a request.
#pragma once

#include "server/api/dispatcher.hpp"
#include "server/cluster/cluster.hpp"
#include "server/http/local_proxy.hpp"
#include "server/http/site_files.hpp"
#include "server/metrics/metrics.hpp"

namespace coil::server {

class Router {
 public:
  Router(RouteList routes, std::span<const WebFile> web_files, const LiveConfig& config,
         const Database& database, Cluster& cluster, Metrics& metrics);

  // From any thread.
  void answer(const Request& request, const Respond& respond);
  const RouteList& routes() const { return routes_; }
  void stop() { dispatcher_.stop(); }

 private:
  void route_request(const Request& request, const Respond& respond);
  Response answer_unrouted(std::string_view path, const Request& request, const Caller& caller,
                           std::string allowed_methods) const;
  // Empty unless another node has the file that is asked for.
  std::string node_with_file(std::string_view path, const Request& request) const;
  Response refuse_other_site(const Request& request);

  const LiveConfig& config_;
  const Settings& settings_;
  Metrics& metrics_;
  Cluster& cluster_;
  WebFiles web_files_;
  const SiteFiles site_files_{web_files_};
  const Route profile_page_;
  const std::string release_;
  RouteList routes_;
  Dispatcher dispatcher_;
  LocalProxyCheck local_proxy_{settings_};
  RareWarning origin_warning_;
};

}  // namespace coil::server
