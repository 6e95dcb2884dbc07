// Random values that nobody can predict.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace coil::server {

// Before any other use of libsodium. It may be called again.
void start_sodium();

std::uint64_t random_number();
// Above 0.
std::int64_t random_id();
// 128 bits, as 32 hexadecimal digits.
std::string random_token();
bool looks_like_token(std::string_view text);
// Takes as long however much of `offered` is right.
bool matches_secret(std::string_view offered, std::string_view secret);
// Easy to read out, in lower case. Each symbol is one of 27.
std::string random_code(std::size_t length);
// A hash, shaped like a token, from which a token or a long code cannot be worked out.
std::string digest(std::string_view secret);

}  // namespace coil::server
