// Random values that nobody can predict.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace coil::server {

std::uint64_t random_number();
// 128 bits, as 32 hexadecimal digits.
std::string random_token();
bool looks_like_token(std::string_view text);
// Takes as long however much of `offered` is right.
bool matches_secret(std::string_view offered, std::string_view secret);
// Short enough to read out, in lower case, and one of ten billion.
std::string random_room_code();

}  // namespace coil::server
