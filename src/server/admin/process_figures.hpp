// What this process uses of its machine.
#pragma once

#include <filesystem>

#include <boost/json/object.hpp>

namespace coil::server {

// cpu_seconds, cores, memory_bytes, threads, data_bytes and disk_free_bytes.
boost::json::object process_figures();
void add_disk_figures(const std::filesystem::path& data_folder, boost::json::object& figures);

}  // namespace coil::server
