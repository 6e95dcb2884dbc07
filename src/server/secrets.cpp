#include "server/secrets.hpp"

#include <array>

#include <sodium.h>

#include "server/start_error.hpp"

namespace coil::server {
namespace {

constexpr std::size_t kTokenBytes = 16;
constexpr std::size_t kRoomCodeLength = 7;

template <class Value>
Value random_value() {
  static const bool ready = sodium_init() >= 0;
  if (!ready) throw StartError("The system offers no random numbers.");
  Value value;
  randombytes_buf(&value, sizeof value);
  return value;
}

}  // namespace

std::uint64_t random_number() {
  return random_value<std::uint64_t>();
}

std::string random_token() {
  const auto bytes = random_value<std::array<unsigned char, kTokenBytes>>();
  std::array<char, 2 * kTokenBytes + 1> digits{};
  return sodium_bin2hex(digits.data(), digits.size(), bytes.data(), bytes.size());
}

bool looks_like_token(std::string_view text) {
  return text.size() == 2 * kTokenBytes &&
         text.find_first_not_of("0123456789abcdef") == std::string_view::npos;
}

bool matches_secret(std::string_view offered, std::string_view secret) {
  return !secret.empty() && offered.size() == secret.size() &&
         sodium_memcmp(offered.data(), secret.data(), secret.size()) == 0;
}

std::string random_room_code() {
  // Without the letters and digits that are mistaken for one another, or vowels to spell words
  // with.
  constexpr std::string_view kSymbols = "bcdfghjkmnpqrstvwxz23456789";
  std::string code(kRoomCodeLength, ' ');
  for (char& symbol : code) {
    symbol = kSymbols[random_number() % kSymbols.size()];
  }
  return code;
}

}  // namespace coil::server
