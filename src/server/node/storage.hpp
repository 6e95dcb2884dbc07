// Opens a server's database and data folder at the start.
#pragma once

#include "server/accounts/result_files.hpp"
#include "server/config/config.hpp"
#include "server/store/database.hpp"
#include "server/store/folder_maintenance.hpp"

namespace coil::server {

// Locks the data folder, if there is one, and migrates the database. Throws StartError.
std::unique_ptr<Database> open_database(const HostConfig& host);
// Starts checkpoints and backups. Returns null with PostgreSQL.
std::unique_ptr<FolderMaintenance> start_maintenance(const Database& database,
                                                     const Settings& settings);
ResultFiles result_files_of(const Settings& settings, const std::string& secret);

}  // namespace coil::server
