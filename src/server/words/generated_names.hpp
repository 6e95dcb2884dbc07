// The harmless names that a server gives out when players may not choose their own.
#pragma once

#include <string>
#include <string_view>

namespace coil::server {

// Such as "Brave Otter 352".
std::string generate_name();
bool is_generated_name(std::string_view name);

}  // namespace coil::server
