// A fixture that runs the real server with its metrics, which show what it holds.
#pragma once

#include <thread>

#include "tests/free_port.hpp"
#include "tests/server/running_server.hpp"

namespace coil::server {

inline bool comes_true(const std::function<bool()>& condition) {
  for (int tries = 0; tries < 1200; ++tries) {
    if (condition()) return true;
    std::this_thread::sleep_for(std::chrono::milliseconds(50));
  }
  return false;
}

class MeasuredServer : public RunningServer {
 protected:
  void start_with_metrics(std::map<std::string, std::string> settings) {
    settings["metrics.port"] = std::to_string(metrics_port);
    start(settings);
  }

  // -1 for one that is not there.
  double metric(const std::string& name) const {
    const std::string text = peer::fetch(metrics_port, {.target = "/metrics"}).body;
    const std::size_t line = text.find('\n' + name + ' ');
    return line == std::string::npos ? -1 : std::stod(text.substr(line + name.size() + 2));
  }

  int metrics_port = free_port();
};

}  // namespace coil::server
