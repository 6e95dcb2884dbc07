// Random values that nobody can predict.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace coil::server {

// Call this before any other use of libsodium. Calling it again is harmless.
void start_sodium();

std::uint64_t random_number();
// An id is always above 0.
std::int64_t random_id();
// 128 bits, as 32 hexadecimal digits.
std::string random_token();
bool looks_like_token(std::string_view text);
// Compares in constant time.
bool matches_secret(std::string_view offered, std::string_view secret);
// Easy to read out, in lower case. Each symbol is one of 27.
std::string random_code(std::size_t length);
// A hash, shaped like a token, from which a token or a long code cannot be worked out.
std::string digest(std::string_view secret);

}  // namespace coil::server
