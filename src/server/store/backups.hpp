// Rotating backups of a data folder.
#pragma once

#include "server/clock.hpp"
#include "server/config/settings.hpp"

namespace coil::server {

// Makes one if the newest is old enough, and only then deletes the oldest. Throws StartError.
void back_up_if_due(const Settings& settings, UnixTime now);

}  // namespace coil::server
