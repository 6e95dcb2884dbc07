#include "net/lan.hpp"

#include <algorithm>
#include <array>
#include <cstring>
#include <memory>
#include <tuple>

#include <ifaddrs.h>
#include <net/if.h>
#include <netinet/in.h>

namespace coil::net {
namespace {

// How the interfaces of containers, virtual machines and tunnels are named.
constexpr auto kVirtualPrefixes = std::to_array<std::string_view>(
    {"docker", "br-", "veth", "virbr", "vmnet", "vboxnet", "lxc", "lxd", "podman", "cni", "flannel",
     "tun", "tap", "wg", "tailscale", "zt"});

bool is_within(const Address& address, std::string_view network) {
  return Network::parse(network)->contains(address);
}

// Lower is likelier to be on the network that the people nearby are on.
auto remoteness(const Interface& interface) {
  const Address& address = interface.address;
  const bool is_virtual = std::ranges::any_of(kVirtualPrefixes, [&](std::string_view prefix) {
    return interface.name.starts_with(prefix);
  });
  const bool is_self_assigned = is_within(address, "169.254.0.0/16");
  const bool is_private = is_within(address, "192.168.0.0/16") ||
                          is_within(address, "10.0.0.0/8") || is_within(address, "172.16.0.0/12");
  return std::tuple(is_virtual, is_self_assigned, !address.is_v4(), !is_private);
}

std::optional<Address> address_of(const sockaddr& socket_address) {
  Address address;
  if (socket_address.sa_family == AF_INET6) {
    const in6_addr& v6 = reinterpret_cast<const sockaddr_in6&>(socket_address).sin6_addr;
    std::memcpy(address.bytes.data(), &v6, sizeof v6);
  } else if (socket_address.sa_family == AF_INET) {
    const in_addr& v4 = reinterpret_cast<const sockaddr_in&>(socket_address).sin_addr;
    address = *Address::parse("0.0.0.0");
    std::memcpy(&address.bytes[address.bytes.size() - sizeof v4], &v4, sizeof v4);
  } else {
    return std::nullopt;
  }
  return address;
}

}  // namespace

std::vector<Interface> connected_interfaces() {
  ifaddrs* first = nullptr;
  if (getifaddrs(&first) != 0) return {};
  const std::unique_ptr<ifaddrs, void (*)(ifaddrs*)> list(first, freeifaddrs);

  constexpr unsigned kConnected = IFF_UP | IFF_RUNNING;
  std::vector<Interface> interfaces;
  for (const ifaddrs* entry = first; entry != nullptr; entry = entry->ifa_next) {
    if (entry->ifa_addr == nullptr || (entry->ifa_flags & kConnected) != kConnected) continue;
    if (const auto address = address_of(*entry->ifa_addr)) {
      interfaces.push_back({entry->ifa_name, *address});
    }
  }
  return interfaces;
}

std::optional<Address> lan_address(const Address& host, std::span<const Interface> interfaces) {
  if (host.is_loopback()) return std::nullopt;
  if (!host.is_any()) return host;
  const Interface* best = nullptr;
  for (const Interface& interface : interfaces) {
    const Address& address = interface.address;
    const bool is_heard = address.is_v4() || !host.is_v4();
    // Browsers cannot open a link-local IPv6 address.
    if (!is_heard || address.is_loopback() || is_within(address, "fe80::/10")) continue;
    if (best == nullptr || remoteness(interface) < remoteness(*best)) best = &interface;
  }
  return best == nullptr ? std::nullopt : std::optional(best->address);
}

}  // namespace coil::net
