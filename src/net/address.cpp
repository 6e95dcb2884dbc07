#include "net/address.hpp"

#include <algorithm>
#include <charconv>

#include <arpa/inet.h>

namespace coil::net {
namespace {

constexpr int kV4OffsetBytes = 12;
constexpr int kV4OffsetBits = 8 * kV4OffsetBytes;
constexpr Address kAnyV4{{0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0xff, 0xff}};
constexpr Address kLoopbackV6{{0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1}};

Address first_bits(Address address, int bits) {
  for (std::uint8_t& byte : address.bytes) {
    byte &= 0xff00 >> std::clamp(bits, 0, 8);
    bits -= 8;
  }
  return address;
}

}  // namespace

std::optional<Address> Address::parse(std::string_view text) {
  if (text.find('\0') != std::string_view::npos) return std::nullopt;
  const std::string terminated(text);
  Address address = kAnyV4;
  if (inet_pton(AF_INET, terminated.c_str(), &address.bytes[kV4OffsetBytes]) == 1) return address;
  if (inet_pton(AF_INET6, terminated.c_str(), address.bytes.data()) == 1) return address;
  return std::nullopt;
}

bool Address::is_v4() const {
  return first_bits(*this, kV4OffsetBits) == kAnyV4;
}

bool Address::is_loopback() const {
  return is_v4() ? bytes[kV4OffsetBytes] == 127 : *this == kLoopbackV6;
}

bool Address::is_any() const {
  return *this == kAnyV4 || *this == Address{};
}

std::string Address::text() const {
  std::array<char, INET6_ADDRSTRLEN> text{};
  return is_v4() ? inet_ntop(AF_INET, &bytes[kV4OffsetBytes], text.data(), text.size())
                 : inet_ntop(AF_INET6, bytes.data(), text.data(), text.size());
}

std::string Address::url(int port, bool tls) const {
  return (tls ? "https://" : "http://") + (is_v4() ? text() : '[' + text() + ']') + ':' +
         std::to_string(port) + '/';
}

Address Address::subscriber() const {
  return is_v4() ? *this : first_bits(*this, 64);
}

std::optional<Network> Network::parse(std::string_view text) {
  const std::size_t slash = text.find('/');
  const std::optional<Address> base = Address::parse(text.substr(0, slash));
  if (!base) return std::nullopt;
  if (slash == std::string_view::npos) return Network{*base};

  std::uint8_t written_bits = 0;
  const char* const end = text.data() + text.size();
  const auto [stop, error] = std::from_chars(text.data() + slash + 1, end, written_bits);
  const bool written_as_v4 = text.find(':') == std::string_view::npos;
  const int bits = written_bits + (written_as_v4 ? kV4OffsetBits : 0);
  if (error != std::errc{} || stop != end || bits > 128) return std::nullopt;
  return Network{first_bits(*base, bits), bits};
}

bool Network::contains(const Address& address) const {
  return first_bits(address, prefix_bits) == base;
}

std::string Network::text() const {
  return base.text() + '/' + std::to_string(prefix_bits - (base.is_v4() ? kV4OffsetBits : 0));
}

}  // namespace coil::net
