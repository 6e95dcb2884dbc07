#include "server/base/secrets.hpp"

#include <array>

#include <sodium.h>

#include "server/base/start_error.hpp"

namespace coil::server {
namespace {

constexpr std::size_t kTokenBytes = 16;
using TokenBytes = std::array<unsigned char, kTokenBytes>;

template <class Value>
Value random_value() {
  start_sodium();
  Value value;
  randombytes_buf(&value, sizeof value);
  return value;
}

std::string in_hex(const TokenBytes& bytes) {
  std::array<char, 2 * kTokenBytes + 1> digits{};
  return sodium_bin2hex(digits.data(), digits.size(), bytes.data(), bytes.size());
}

}  // namespace

void start_sodium() {
  static const bool ready = sodium_init() >= 0;
  if (!ready) throw StartError("The system offers no random numbers.");
}

std::uint64_t random_number() {
  return random_value<std::uint64_t>();
}

std::int64_t random_id() {
  return static_cast<std::int64_t>(random_number() >> 2) + 1;
}

std::string random_token() {
  return in_hex(random_value<TokenBytes>());
}

bool looks_like_token(std::string_view text) {
  return text.size() == 2 * kTokenBytes &&
         text.find_first_not_of("0123456789abcdef") == std::string_view::npos;
}

bool matches_secret(std::string_view offered, std::string_view secret) {
  return !secret.empty() && offered.size() == secret.size() &&
         sodium_memcmp(offered.data(), secret.data(), secret.size()) == 0;
}

std::string random_code(std::size_t length) {
  // Without the letters and digits that are mistaken for one another, or vowels to spell words
  // with.
  constexpr std::string_view kSymbols = "bcdfghjkmnpqrstvwxz23456789";
  std::string code(length, ' ');
  for (char& symbol : code) {
    symbol = kSymbols[random_number() % kSymbols.size()];
  }
  return code;
}

std::string digest(std::string_view secret) {
  start_sodium();
  TokenBytes hash;
  crypto_generichash(hash.data(), hash.size(),
                     reinterpret_cast<const unsigned char*>(secret.data()), secret.size(), nullptr,
                     0);
  return in_hex(hash);
}

}  // namespace coil::server
