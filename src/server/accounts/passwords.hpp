// Hashes and checks passwords. Each call takes about 0.1 s and 64 MiB.
#pragma once

#include <string>
#include <string_view>

namespace coil::server {

inline constexpr int kMinPasswordCharacters = 8;
inline constexpr std::size_t kMaxPasswordBytes = 1024;

// Quick. Throws a Refusal for one that may not be chosen.
void check_new_password(std::string_view password);

// By argon2id.
std::string hash_password(std::string_view password);
// Also against an imported hash, which should then be replaced.
bool verify_password(std::string_view password, const std::string& hash);
// Quick. Whether it is a bcrypt hash, of a cost that can be afforded.
bool is_bcrypt_hash(std::string_view hash);

}  // namespace coil::server
