// IP addresses and ranges of them.
#pragma once

#include <array>
#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace coil::net {

// An IPv4 address is held as ::ffff:a.b.c.d, so it is the same on either kind of socket.
struct Address {
  std::array<std::uint8_t, 16> bytes{};

  static std::optional<Address> parse(std::string_view text);

  bool is_v4() const;
  bool is_loopback() const;
  bool is_any() const;
  std::string text() const;
  // Such as "http://[::1]:8080/".
  std::string url(int port, bool tls = false) const;
  // What limits count by. One IPv6 subscriber holds a whole /64, and can pick any address in it.
  Address subscriber() const;

  friend auto operator<=>(const Address&, const Address&) = default;
};

struct Network {
  Address base;
  int prefix_bits = 128;  // of the IPv6 form

  // Reads "10.0.0.0/8", "fd00::/8", or a single address.
  static std::optional<Network> parse(std::string_view text);

  bool contains(const Address& address) const;
  std::string text() const;
};

}  // namespace coil::net
