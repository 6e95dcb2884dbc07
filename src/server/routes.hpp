// Which code answers which request. It runs on the front thread.
#pragma once

#include "server/api/play_api.hpp"
#include "server/api/rooms_api.hpp"
#include "server/http/web_files.hpp"

namespace coil::server {

class Routes {
 public:
  Routes(const Settings& settings, std::span<const WebFile> web_files, Rooms& rooms,
         Quota& players);

  void answer(const Request& request, const Respond& respond);

 private:
  Response answer_get(std::string_view path, const Request& request, const Caller& caller);
  Response refuse_other_site(const Request& request);

  const Settings& settings_;
  const Rooms& rooms_;
  WebFiles web_files_;
  CodeLookup codes_;
  PlayApi play_;
  RoomsApi rooms_api_;
  RareWarning origin_warning_;
};

}  // namespace coil::server
