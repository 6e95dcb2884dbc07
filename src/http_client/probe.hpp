// Opens an event stream as a page would, to see whether it passes the proxies on its way.
#pragma once

#include <string>

namespace coil::http_client {

struct ProbeRequest {
  std::string url;     // of the front page
  std::string path;    // of the stream, relative to that
  std::string origin;  // if it is not empty, the page that the request claims to come from
  bool over_web_socket = false;
};

struct ProbeResult {
  int status = 0;          // 0 if there was no answer
  std::string error;       // why not
  bool untrusted = false;  // the error is about the certificate
  std::string received;
  bool pinged = false;  // the stream's first ping has arrived
};

// Reads up to the first ping, for at most a few seconds.
ProbeResult probe_stream(const ProbeRequest& probe);

}  // namespace coil::http_client
