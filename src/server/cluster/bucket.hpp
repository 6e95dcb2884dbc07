// A JetStream key-value bucket whose entries expire, and a watch on it.
#pragma once

#include <functional>
#include <memory>
#include <string>

#include "server/base/clock.hpp"
#include "server/cluster/nats_connect.hpp"

namespace coil::server {

// For one thread. Each call waits for the network, with a timeout, and throws std::runtime_error if
// that fails; make a new one then. The bucket is in memory, and is made again if NATS has lost it.
class Bucket {
 public:
  Bucket(NatsConnection connection, const std::string& name, Clock::duration lifetime,
         int replicas);
  ~Bucket();

  void put(const std::string& key, const std::string& value);
  // The values that have been put since the last call. The first call gives all that there are.
  void read_news(const std::function<void(std::string_view value)>& hear);

 private:
  struct Handles;
  NatsConnection connection_;
  std::unique_ptr<Handles> handles_;
  bool caught_up_ = false;
};

}  // namespace coil::server
