#include "server/config/environment.hpp"

#include <cctype>

#include <fmt/core.h>
#include <unistd.h>

#include "server/base/start_error.hpp"
#include "server/base/text.hpp"
#include "server/config/nearest_key.hpp"

namespace coil::server {
namespace {

constexpr std::string_view kPrefix = "COIL_";
constexpr int kMaxTypoEdits = 2;

std::string variable_for(std::string_view key) {
  std::string variable(kPrefix);
  for (const char letter : key) {
    variable += letter == '.' ? '_' : static_cast<char>(std::toupper(letter));
  }
  return variable;
}

// For a service called NAME, Kubernetes sets NAME_SERVICE_HOST, NAME_SERVICE_PORT...,
// NAME_PORT=tcp://... and NAME_PORT_80_TCP... in every container.
bool set_by_kubernetes(const std::string& name, const std::string& value,
                       const Environment& environment) {
  const auto follows_service = [&](std::string_view marker) {
    const std::size_t found = name.find(marker);
    return found != std::string::npos &&
           environment.contains(name.substr(0, found) + "_SERVICE_HOST");
  };
  return value.starts_with("tcp://") || follows_service("_SERVICE_") || follows_service("_PORT_");
}

}  // namespace

Environment process_environment() {
  Environment environment;
  for (char** entry = environ; *entry != nullptr; ++entry) {
    const std::string_view text = *entry;
    const std::size_t equals = text.find('=');
    environment.emplace(text.substr(0, equals), text.substr(equals + 1));
  }
  return environment;
}

std::vector<Assignment> read_environment(const Environment& environment,
                                         std::vector<std::string>& warnings) {
  std::vector<Assignment> assignments;
  for (const auto& [name, value] : environment) {
    if (!name.starts_with(kPrefix) || value.empty()) continue;
    if (set_by_kubernetes(name, value, environment)) continue;

    const NearestKey nearest = nearest_key(std::string_view(name).substr(kPrefix.size()));
    const std::string expected_name = variable_for(nearest.key);
    if (name == expected_name) {
      assignments.push_back({std::string(nearest.key), value, name});
    } else if (nearest.is_close() && nearest.edits <= kMaxTypoEdits) {
      throw StartError(fmt::format("The environment variable {} is not a setting. Did you mean {}?",
                                   in_quotes(name), expected_name));
    } else {
      const std::string hint =
          nearest.is_close() ? fmt::format(" Did you mean {}?", expected_name) : "";
      warnings.push_back(
          fmt::format("Ignoring the environment variable {}, which is not a setting.{}",
                      in_quotes(name), hint));
    }
  }
  return assignments;
}

std::string default_data_folder(const Environment& environment) {
  const auto absolute = [&](const std::string& name) {
    return environment.contains(name) && environment.at(name).starts_with('/');
  };
  if (absolute("XDG_DATA_HOME")) return environment.at("XDG_DATA_HOME") + "/coil";
  if (absolute("HOME")) return environment.at("HOME") + "/.local/share/coil";
  return "coil-data";
}

}  // namespace coil::server
