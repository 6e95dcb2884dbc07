// Deletes data whose retention period is over. All-time totals are never deleted.
#pragma once

#include "server/base/clock.hpp"
#include "server/config/settings.hpp"
#include "server/store/sql.hpp"

namespace coil::server {

// Deletes a limited number of rows, so that other writers wait only briefly. Returns true if
// expired rows may remain.
bool delete_expired_batch(Sql& sql, const Keep& keep, UnixTime now);

}  // namespace coil::server
