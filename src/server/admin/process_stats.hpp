// What this process uses of its machine.
#pragma once

#include <boost/json/object.hpp>

#include "server/store/folder_status.hpp"

namespace coil::server {

// cpu_seconds, cores, memory_bytes and threads.
boost::json::object process_stats();
// data_bytes, disk_free_bytes and backup.
void add_disk_stats(const FolderStatus& folder, boost::json::object& stats);

}  // namespace coil::server
