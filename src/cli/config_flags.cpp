#include "cli/config_flags.hpp"

#include <CLI/App.hpp>
#include <fmt/core.h>

#include "server/base/start_error.hpp"
#include "server/base/text.hpp"
#include "server/config/table.hpp"

namespace coil::cli {
namespace {

using namespace coil::server;

Assignment read_set_flag(const std::string& argument) {
  const std::size_t equals = argument.find('=');
  if (equals == std::string::npos) {
    throw StartError(
        fmt::format("--set takes key=value, such as room.bots=10, not {}.", in_quotes(argument)));
  }
  return {std::string(trimmed(argument.substr(0, equals))), argument.substr(equals + 1), "--set"};
}

}  // namespace

std::function<ConfigSources()> add_config_flags(
    CLI::App& command, std::initializer_list<std::pair<std::string, std::string>> more_keys) {
  const auto sources = std::make_shared<ConfigSources>();
  const auto add_shorthand = [&](const std::string& key, const std::string& value_name) {
    const auto assign = [=](const std::string& text) {
      sources->flags.push_back({key, text, "--" + key});
    };
    command
        .add_option_function<std::string>("--" + key, assign, std::string(find_setting(key)->help))
        ->type_name(value_name)
        ->take_last();
  };
  for (const auto& [key, value_name] : more_keys) {
    add_shorthand(key, value_name);
  }
  add_shorthand("data", "DIR");
  command.add_option("--config", sources->file, "A TOML file of settings.")->type_name("FILE");
  const auto assign_each = [=](const std::vector<std::string>& arguments) {
    for (const std::string& argument : arguments) {
      sources->flags.push_back(read_set_flag(argument));
    }
  };
  command
      .add_option_function<std::vector<std::string>>("--set", assign_each,
                                                     "Any setting. May be repeated.")
      ->type_name("KEY=VALUE");
  return [sources] {
    sources->environment = process_environment();
    return *sources;
  };
}

std::unique_ptr<Database> database_for_command(const HostConfig& host) {
  set_log_level(host.without_edits().log_level);
  return make_database(host.without_edits());
}

std::vector<std::string> config_warnings(const HostConfig& host, const Config& config) {
  std::vector<std::string> warnings = host.warnings();
  for (const auto& [key, fault] : config.ignored) {
    warnings.push_back(
        fmt::format("An admin's edit is ignored, and `coil config unset {}` removes it: {}",
                    in_quotes(key), fault.message));
  }
  if (config.settings.room.debug) {
    warnings.emplace_back("debug is on, so any player can teleport. Turn it off for a fair game.");
  }
  return warnings;
}

void log_config_warnings(const HostConfig& host, const Config& config) {
  std::ranges::for_each(config_warnings(host, config), log_warning);
}

}  // namespace coil::cli
