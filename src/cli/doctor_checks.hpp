// The checks of `coil doctor`. None changes anything, and each may throw a StartError, which counts
// as a problem.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "server/config/settings.hpp"
#include "server/store/database.hpp"

namespace coil::cli {

struct Finding {
  enum class Level : std::uint8_t { kOk, kWarning, kProblem };

  Level level;
  std::string text;
};
using Findings = std::vector<Finding>;

// doctor_storage.cpp
Findings check_data_folder(const server::Settings& settings);
Findings check_database(const server::Database& database);
Findings check_backups(const server::Settings& settings);

// doctor_network.cpp
Findings check_certificate(const server::Settings& settings);
Findings check_file_limit(const server::Settings& settings);
// `secret` is the database's, and is empty if no server has used that yet.
Findings check_address(const server::Settings& settings, const std::string& secret);

}  // namespace coil::cli
