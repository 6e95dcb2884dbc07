// The address at which other machines can reach this one.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "net/address.hpp"

namespace coil::net {

struct Interface {
  std::string name;
  Address address;
};

// Those that are up and connected now. One with several addresses comes once for each.
std::vector<Interface> connected_interfaces();

// For a server that listens on `host`. Nothing when only this machine can reach it.
std::optional<Address> lan_address(const Address& host, std::span<const Interface> interfaces);

}  // namespace coil::net
