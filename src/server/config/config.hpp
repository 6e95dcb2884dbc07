// Combines defaults, a file, admins' edits, the environment and flags into checked settings.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "server/config/assignment.hpp"
#include "server/config/environment.hpp"
#include "server/config/setting_fault.hpp"
#include "server/config/settings.hpp"

namespace coil::server {

struct ConfigSources {
  std::optional<std::string> file;
  Environment environment;
  std::vector<Assignment> flags;
};

// A later layer overrides an earlier one.
enum class Layer : std::uint8_t { kDefault, kFile, kAdmin, kEnvironment, kFlag };

// What admins have set, as the database holds it: a text for each key.
using Edits = std::map<std::string, std::string>;

struct Origin {
  Layer layer = Layer::kDefault;
  std::string place = "the default";  // such as "coil.toml:12"
};

struct Config {
  Origin origin_of(const std::string& key) const;

  Settings settings;
  std::map<std::string, Origin> origins;        // by key, for values that are not the default
  std::map<std::string, SettingFault> ignored;  // the edits that cannot be used, and why
};

// What the host wrote, read once. Its errors are StartErrors that name the key, where it was set,
// and what is allowed.
class HostConfig {
 public:
  explicit HostConfig(const ConfigSources& sources);

  // The settings that are needed to open the database, which holds the edits.
  const Settings& without_edits() const { return plain_; }
  const std::vector<std::string>& warnings() const { return warnings_; }
  // No edit can make it throw: one that is unknown, wrong or in conflict is left out.
  Config with(Edits edits) const;

 private:
  Config stack(const Edits& edits) const;

  std::vector<std::string> warnings_;
  std::string default_data_;
  std::vector<Assignment> file_;
  std::vector<Assignment> environment_;
  std::vector<Assignment> flags_;
  Settings plain_;
};

// Why these rules cannot go together, if they cannot.
std::optional<SettingFault> describe_conflict(const Config& config);

}  // namespace coil::server
