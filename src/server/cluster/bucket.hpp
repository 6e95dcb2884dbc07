// A JetStream key-value bucket whose entries expire, and a watch on it.
#pragma once

#include <functional>
#include <memory>
#include <string>

#include "server/base/clock.hpp"
#include "server/cluster/nats_connect.hpp"

namespace coil::server {

// Use it from one thread. Each call waits for the network, with a timeout, and throws
// std::runtime_error on failure. Make a new Bucket after a failure. NATS keeps the bucket in
// memory, and the constructor creates it if it is missing.
class Bucket {
 public:
  Bucket(NatsConnection connection, const std::string& name, Clock::duration lifetime,
         int replicas);
  ~Bucket();

  void put(const std::string& key, const std::string& value);
  // Reports the values that were put since the last call. The first call reports all values.
  void read_updates(const std::function<void(std::string_view value)>& on_value);

 private:
  struct Handles;
  NatsConnection connection_;
  std::unique_ptr<Handles> handles_;
  bool caught_up_ = false;
};

}  // namespace coil::server
