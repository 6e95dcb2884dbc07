#include "server/accounts/passwords.hpp"

#include <array>
#include <memory>

#include <crypt.h>
#include <fmt/core.h>
#include <sodium.h>
#include <unicode/normalizer2.h>

#include "server/base/refusal.hpp"
#include "server/base/secrets.hpp"

namespace coil::server {
namespace {

// Devices differ in how they encode the same accented letter.
std::string composed(std::string_view password) {
  UErrorCode status = U_ZERO_ERROR;
  std::string bytes;
  return icu::Normalizer2::getNFCInstance(status)
      ->normalize(icu::UnicodeString::fromUTF8(password), status)
      .toUTF8String(bytes);
}

bool verify_bcrypt(const std::string& password, const std::string& hash) {
  // bcrypt reads only so many bytes, and libcrypt refuses a password that is far longer.
  constexpr std::size_t kBytesRead = 72;
  if (password.find('\0') != std::string::npos) return false;
  const auto scratch = std::make_unique<crypt_data>();
  const char* again = crypt_rn(password.substr(0, kBytesRead).c_str(), hash.c_str(), scratch.get(),
                               sizeof(crypt_data));
  return again != nullptr && matches_secret(again, hash);
}

}  // namespace

void check_new_password(std::string_view password) {
  if (icu::UnicodeString::fromUTF8(password).countChar32() < kMinPasswordCharacters) {
    throw Refusal(400, "password_too_short",
                  fmt::format("A password needs at least {} characters.", kMinPasswordCharacters));
  }
  if (password.size() > kMaxPasswordBytes) {
    throw Refusal(400, "password_too_long",
                  fmt::format("A password may have at most {} bytes.", kMaxPasswordBytes));
  }
}

std::string hash_password(std::string_view password) {
  start_sodium();
  const std::string text = composed(password);
  std::array<char, crypto_pwhash_STRBYTES> hash{};
  if (crypto_pwhash_str_alg(hash.data(), text.data(), text.size(),
                            crypto_pwhash_OPSLIMIT_INTERACTIVE, crypto_pwhash_MEMLIMIT_INTERACTIVE,
                            crypto_pwhash_ALG_ARGON2ID13) != 0) {
    throw std::runtime_error("There is not enough memory to hash a password.");
  }
  return hash.data();
}

bool verify_password(std::string_view password, const std::string& hash) {
  if (is_bcrypt_hash(hash)) return verify_bcrypt(std::string(password), hash);
  start_sodium();
  const std::string text = composed(password);
  return crypto_pwhash_str_verify(hash.c_str(), text.data(), text.size()) == 0;
}

bool is_bcrypt_hash(std::string_view hash) {
  constexpr std::size_t kLength = 60;
  constexpr std::string_view kDigits =
      "./ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";
  if (hash.size() != kLength) return false;
  const std::string_view kind = hash.substr(0, 4);
  const std::string_view cost = hash.substr(4, 3);
  return (kind == "$2a$" || kind == "$2b$" || kind == "$2y$") &&
         std::string_view("04$05$06$07$08$09$10$11$12$13$14$").find(cost) != std::string::npos &&
         cost.ends_with('$') && hash.find_first_not_of(kDigits, 7) == std::string_view::npos;
}

}  // namespace coil::server
