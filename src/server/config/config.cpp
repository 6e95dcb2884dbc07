#include "server/config/config.hpp"

#include <fmt/core.h>

#include "server/config/nearest_key.hpp"
#include "server/config/table.hpp"
#include "server/config/toml_file.hpp"
#include "server/start_error.hpp"
#include "server/text.hpp"

namespace coil::server {
namespace {

void apply_all(const std::vector<Assignment>& assignments, Config& config) {
  for (const auto& [key, text, origin] : assignments) {
    const Setting* setting = find_setting(key);
    if (setting == nullptr) {
      throw StartError(fmt::format("{}: {} is not a setting. Did you mean {}?", origin,
                                   in_quotes(key), nearest_key(key).key));
    }
    if (!setting->assign(config.settings, text)) {
      throw StartError(fmt::format("{}: {} cannot be {}. It must be {}.", origin, key,
                                   in_quotes(text), setting->allowed()));
    }
    config.origins[key] = origin;
  }
}

std::string describe_rule(const Config& config, std::string_view rule) {
  const std::string key = "arena." + std::string(rule);
  const auto origin = config.origins.find(key);
  return fmt::format("{} is {} ({})", key, find_setting(key)->show(config.settings),
                     origin == config.origins.end() ? "the default" : origin->second);
}

}  // namespace

Config load_config(const ConfigSources& sources) {
  Config config;
  config.settings.data = default_data_folder(sources.environment);
  if (sources.file) apply_all(read_toml_file(*sources.file), config);
  apply_all(read_environment(sources.environment, config.warnings), config);
  apply_all(sources.flags, config);

  if (const auto conflict = arena::find_conflict(config.settings.room.rules)) {
    throw StartError(fmt::format("{} and {}, but {} {}.", describe_rule(config, conflict->key),
                                 describe_rule(config, conflict->other_key), conflict->key,
                                 conflict->why));
  }
  return config;
}

}  // namespace coil::server
