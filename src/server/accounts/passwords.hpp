// Hashes and checks passwords. Each call takes about 0.1 s and 64 MiB.
#pragma once

#include <string>
#include <string_view>

namespace coil::server {

inline constexpr int kMinPasswordCharacters = 8;
inline constexpr std::size_t kMaxPasswordBytes = 1024;

// Throws a Refusal for a password that is not allowed. It does not hash.
void check_new_password(std::string_view password);

// Uses argon2id.
std::string hash_password(std::string_view password);
// Also accepts an imported bcrypt hash, which the caller should then replace.
bool verify_password(std::string_view password, const std::string& hash);
// Whether this is a bcrypt hash whose cost is low enough to verify. It does not hash.
bool is_bcrypt_hash(std::string_view hash);

}  // namespace coil::server
