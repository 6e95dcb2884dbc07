// What the server counts for Prometheus. Any thread may call it.
#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "replication/counters.hpp"
#include "server/base/clock.hpp"
#include "server/metrics/stopwatch.hpp"

namespace coil::server {

struct FolderStatus;

// What one thread holds now.
struct Occupancy {
  int rooms = 0;
  int players = 0;
  int sockets = 0;
  int bots = 0;
  int busy_threads = 0;
  int overloaded_threads = 0;
};

// The state of what the server depends on.
struct Health {
  int database_up = 0;
  int waiting_results = 0;
  int nats_connected = 0;
  int cluster_nodes = 0;
  int rooms_up = 0;
};

class Metrics {
 public:
  Metrics();
  ~Metrics();

  void count_tick(Clock::duration took, const Stopwatch& systems);
  void count_traffic(const replication::Counters& counters);
  void count_refusal(std::string_view reason);
  void change_occupancy(const Occupancy& from, const Occupancy& to);
  void set_health(const Health& health);
  // A server with no data folder never calls it, and so lacks these metrics.
  void set_folder(const FolderStatus& folder);
  // Only a server with TLS calls it.
  void set_certificate(UnixTime valid_from, UnixTime expires, bool renewal_failed);

  // The payload of games' sockets, since the start.
  struct Traffic {
    double sent_bytes;
    double received_bytes;
  };
  Traffic traffic() const;
  // In Prometheus's text format.
  std::string text() const;

 private:
  struct Families;
  std::unique_ptr<Families> families_;
};

}  // namespace coil::server
