// The flags by which every command finds the same settings, and so the same data, as the server.
#pragma once

#include <functional>
#include <initializer_list>

#include "server/config/config.hpp"
#include "server/store/database.hpp"

namespace CLI {
class App;
}

namespace coil::cli {

// Adds --data, --config and --set, and a flag for each of `more_keys`. The result gives the
// sources once the command line has been read.
std::function<server::ConfigSources()> add_config_flags(
    CLI::App& command, std::initializer_list<std::pair<std::string, std::string>> more_keys = {});

// For a command other than serve. It also starts the log, which reports a migration.
std::unique_ptr<server::Database> database_for_command(const server::HostConfig& host);
std::vector<std::string> config_warnings(const server::HostConfig& host,
                                         const server::Config& config);
void log_config_warnings(const server::HostConfig& host, const server::Config& config);

}  // namespace coil::cli
