// Counts what is held at once, such as connections, in all and by address. Any thread may use it.
#pragma once

#include <map>
#include <memory>
#include <mutex>
#include <optional>

#include "net/address.hpp"

namespace coil::server {

class Quota {
  struct Release {
    std::optional<net::Address> holder;
    void operator()(Quota* quota) const;
  };

 public:
  // One unit, released when the ticket is destroyed. It must not outlive its quota.
  using Ticket = std::unique_ptr<Quota, Release>;

  Quota(int max_total, int max_per_address)
      : max_total_(max_total), max_per_address_(max_per_address) {}

  // Null when a limit is reached. Without an address, only the total counts.
  Ticket take(std::optional<net::Address> address);
  int held();

 private:
  const int max_total_;
  const int max_per_address_;
  std::mutex mutex_;
  int total_ = 0;
  std::map<net::Address, int> held_;
};

}  // namespace coil::server
