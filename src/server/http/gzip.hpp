// Compresses the few small files that the server writes itself.
#pragma once

#include <string>
#include <string_view>

namespace coil::server {

std::string gzip(std::string_view bytes);

}  // namespace coil::server
