// The settings table: the one place where each setting is declared.
#pragma once

#include <span>
#include <string_view>

#include "server/config/setting.hpp"

namespace coil::server {

std::span<const Setting> settings_table();
// Null for an unknown key.
const Setting* find_setting(std::string_view key);

}  // namespace coil::server
