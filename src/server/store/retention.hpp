// Drops what has been kept long enough. Totals are never dropped.
#pragma once

#include "server/base/clock.hpp"
#include "server/config/settings.hpp"
#include "server/store/sql.hpp"

namespace coil::server {

// A limited amount, so that other writers hardly wait. True if there may be more.
bool drop_some_old(Sql& sql, const Keep& keep, UnixTime now);

}  // namespace coil::server
