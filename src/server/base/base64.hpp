// Bytes as text, for JSON and for the database.
#pragma once

#include <string>
#include <string_view>

namespace coil::server {

std::string to_base64(std::string_view bytes);
// Throws std::runtime_error for any other text.
std::string from_base64(std::string_view text);

}  // namespace coil::server
