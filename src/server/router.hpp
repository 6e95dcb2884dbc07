// Which route, or which file of the web client, answers a request. It runs on the front thread.
#pragma once

#include "server/api/dispatcher.hpp"
#include "server/http/web_files.hpp"

namespace coil::server {

class Router {
 public:
  Router(Services& services, std::span<const WebFile> web_files);

  void answer(const Request& request, const Respond& respond);
  void stop() { dispatcher_.stop(); }

 private:
  Response answer_unrouted(std::string_view path, const Request& request,
                           std::string allowed_methods) const;
  Response refuse_other_site(const Request& request);

  const Settings& settings_;
  WebFiles web_files_;
  RouteList routes_;
  Dispatcher dispatcher_;
  RareWarning origin_warning_;
};

}  // namespace coil::server
