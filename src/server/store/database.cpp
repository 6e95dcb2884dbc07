#include "server/store/database.hpp"

#include "server/config/settings.hpp"
#include "server/store/data_folder.hpp"
#include "server/store/postgres_database.hpp"

namespace coil::server {

std::unique_ptr<Database> make_database(const Settings& settings) {
  if (settings.database_url.text.empty()) return std::make_unique<DataFolder>(settings.data);
  return std::make_unique<PostgresDatabase>(settings.database_url.text);
}

}  // namespace coil::server
