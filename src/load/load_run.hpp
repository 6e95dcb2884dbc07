// Runs a load: joins all the players, lets the game settle, and then measures.
#pragma once

#include <functional>

#include <boost/json/object.hpp>

#include "http_client/dialer.hpp"
#include "load/simulated_client.hpp"

namespace coil::load {

struct LoadOptions {
  http_client::Target target;
  int players = 50;
  int seconds = 30;
  int inputs_a_second = kUsualInputsASecond;
  int verifiers = kUsualVerifiers;  // the players that keep a whole replica
  bool chaos = false;
  // Once it gives true, the measuring ends early.
  std::function<bool()> is_interrupted = [] { return false; };
};

struct Progress {
  bool measuring;
  double seconds;
  int connected;
  int alive;
  double updates_per_s;  // for each player, over the last second
  const Faults& faults;
};

struct Outcome {
  boost::json::object report;
  Faults faults;
};

// Calls `on_progress` once a second.
Outcome run_load(const LoadOptions& options,
                 const std::function<void(const Progress&)>& on_progress);

}  // namespace coil::load
