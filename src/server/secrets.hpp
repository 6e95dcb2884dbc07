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

}  // namespace coil::server
