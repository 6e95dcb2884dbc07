// A real server to measure, and the figures that are taken of it.
#pragma once

#include <chrono>
#include <vector>

#include "tests/peer/browser.hpp"
#include "tests/peer/process.hpp"

namespace coil::bench {

using Clock = std::chrono::steady_clock;

double ms_since(Clock::time_point start);
// `share` is from 0 to 1.
double percentile(std::vector<double> values, double share);
void report(const std::string& name, double value);

class MeasuredServer {
 public:
  // With the limits of the reference load, and then these flags.
  explicit MeasuredServer(const std::string& flags = "");

  // Of all its threads.
  double cpu_seconds() const;
  double peak_megabytes() const;

  peer::Process process;
  const int port = process.wait_for_port();
};

void measure_logins();
void measure_chat();
void measure_ranks();
void measure_console();
void measure_results();
void measure_features();

}  // namespace coil::bench
