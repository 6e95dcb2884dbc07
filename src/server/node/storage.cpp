#include "server/node/storage.hpp"

#include "server/base/secrets.hpp"
#include "server/base/start_error.hpp"
#include "server/store/account_search.hpp"
#include "server/store/data_folder.hpp"

namespace coil::server {

std::unique_ptr<Database> open_database(const HostConfig& host) {
  const Settings& settings = host.without_edits();
  std::unique_ptr<Database> database = make_database(settings);
  if (auto* folder = dynamic_cast<DataFolder*>(database.get())) {
    folder->lock();
  } else if (settings.backup.hours > 0 && host.with({}).origins.contains("backup.hours")) {
    // Only a host who has asked for backups could believe that they are being made.
    throw StartError("backup.hours is for a data folder. Back PostgreSQL up with its own tools.");
  }
  database->prepare();
  refresh_likenesses(*database->connect());
  return database;
}

std::unique_ptr<FolderMaintenance> start_maintenance(const Database& database,
                                                     const Settings& settings) {
  const auto* folder = dynamic_cast<const DataFolder*>(&database);
  return folder == nullptr ? nullptr
                           : std::make_unique<FolderMaintenance>(*folder, settings.backup);
}

ResultFiles result_files_of(const Settings& settings, const std::string& secret) {
  ResultFiles files(settings.data, digest("results " + secret).substr(0, 8));
  if (settings.database_url.text.empty()) files.reserve_space();
  return files;
}

}  // namespace coil::server
