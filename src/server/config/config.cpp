#include "server/config/config.hpp"

#include <fmt/core.h>

#include "server/base/start_error.hpp"
#include "server/base/text.hpp"
#include "server/config/logo.hpp"
#include "server/config/nearest_key.hpp"
#include "server/config/table.hpp"
#include "server/config/toml_file.hpp"

namespace coil::server {
namespace {

// Returns the fault, if there is one.
std::optional<SettingFault> apply_one(const Assignment& assignment, Layer layer, Config& config) {
  using enum SettingFault::Kind;
  const auto& [key, text, place] = assignment;
  const Setting* setting = find_setting(key);
  if (setting == nullptr) {
    const NearestKey nearest = nearest_key(key);
    const std::string hint = nearest.is_close() ? fmt::format("Did you mean {}?", nearest.key)
                                                : "`coil serve --help` lists them all.";
    return SettingFault{kUnknown, key,
                        fmt::format("{} is not a setting. {}", in_quotes(key), hint)};
  }
  if (layer == Layer::kAdmin && setting->host_only()) {
    return SettingFault{kFixed, key,
                        fmt::format("{} can be set only by a file, a variable or a flag.", key)};
  }
  const bool is_logo = std::holds_alternative<Logo*>(setting->field(config.settings));
  if (layer == Layer::kAdmin && is_logo && !trimmed(text).empty() && !is_data_url(trimmed(text))) {
    return SettingFault{
        kValue, key,
        fmt::format("An admin must give {} as a data: URL. Only the host can name a file.", key)};
  }
  if (!setting->assign(config.settings, text)) {
    return SettingFault{
        kValue, key,
        fmt::format("{} cannot be {}. It must be {}.", key,
                    setting->secret() ? "that" : in_quotes(text), setting->allowed())};
  }
  config.origins[key] = {layer, place};
  return std::nullopt;
}

void apply_all(const std::vector<Assignment>& assignments, Layer layer, Config& config) {
  for (const Assignment& assignment : assignments) {
    if (const auto fault = apply_one(assignment, layer, config)) {
      throw StartError(fmt::format("{}: {}", assignment.origin, fault->message));
    }
  }
}

// A domain changes the defaults to those of a public site.
void apply_domain_defaults(Config& config) {
  const Settings& settings = config.settings;
  if (settings.domain.text.empty()) return;
  const auto set_default = [&](const std::string& key, const std::string& text) {
    if (config.origins.contains(key)) return;
    apply_one({key, text, "the default with a domain"}, Layer::kDefault, config);
  };
  set_default("host", "::");
  set_default("port", "443");
  set_default("tls.http_port", "80");
  set_default("public_url", fmt::format("https://{}:{}/", settings.domain.text, settings.port));
}

void check_tls(const Settings& settings) {
  const TlsSettings& tls = settings.tls;
  if (tls.certificate.path.empty() && !tls.key.path.empty()) {
    throw StartError("tls.key is set, but tls.certificate is not.");
  }
  if (tls.http_port != 0 && !settings.serves_tls()) {
    throw StartError("tls.http_port redirects to HTTPS, which needs domain or tls.certificate.");
  }
  if (settings.orders_certificate() && !settings.cluster.nats_url.text.empty()) {
    throw StartError(
        "A node of a cluster cannot get a certificate, because players reach it through a proxy. "
        "Give the proxy the domain, or give each node tls.certificate.");
  }
}

std::string key_of_rule(std::string_view rule) {
  return "arena." + std::string(rule);
}

std::string describe_rule(const Config& config, std::string_view rule) {
  const std::string key = key_of_rule(rule);
  return fmt::format("{} is {} ({})", key, find_setting(key)->show(config.settings),
                     config.origin_of(key).place);
}

}  // namespace

Origin Config::origin_of(const std::string& key) const {
  const auto found = origins.find(key);
  return found == origins.end() ? Origin() : found->second;
}

HostConfig::HostConfig(const ConfigSources& sources)
    : default_data_(default_data_folder(sources.environment)),
      file_(sources.file ? read_toml_file(*sources.file) : std::vector<Assignment>()),
      environment_(read_environment(sources.environment, warnings_)),
      flags_(sources.flags),
      plain_(stack({}).settings) {
  check_tls(plain_);
}

Config HostConfig::with(Edits edits) const {
  std::map<std::string, SettingFault> in_conflict;
  while (true) {
    Config config = stack(edits);
    config.ignored.insert(in_conflict.begin(), in_conflict.end());
    const auto conflict = describe_conflict(config);
    if (!conflict) return config;

    std::string key = conflict->key;
    if (config.origin_of(key).layer != Layer::kAdmin) key = conflict->other_key;
    // One conflict depends on the tick rate as well as on the two rules that it names.
    if (config.origin_of(key).layer != Layer::kAdmin) key = key_of_rule("tick_rate");
    if (edits.erase(key) == 0) throw SettingError(*conflict);
    in_conflict[key] = *conflict;
  }
}

Config HostConfig::stack(const Edits& edits) const {
  Config config;
  config.settings.data = default_data_;
  apply_all(file_, Layer::kFile, config);
  for (const auto& [key, text] : edits) {
    // An edit from before the site had a domain would keep it from being reached there.
    if (!plain_.domain.text.empty() && (key == "host" || key == "port" || key == "public_url")) {
      config.ignored[key] = {
          SettingFault::Kind::kFixed, key,
          fmt::format("With a domain, {} can be set only by a file, a variable or a flag.", key)};
    } else if (auto fault = apply_one({key, text, "an admin's edit"}, Layer::kAdmin, config)) {
      config.ignored[key] = std::move(*fault);
    }
  }
  apply_all(environment_, Layer::kEnvironment, config);
  apply_all(flags_, Layer::kFlag, config);
  apply_domain_defaults(config);
  return config;
}

std::optional<SettingFault> describe_conflict(const Config& config) {
  const auto conflict = arena::find_conflict(config.settings.room.rules);
  if (!conflict) return std::nullopt;
  using enum SettingFault::Kind;
  return SettingFault{
      conflict->why.starts_with("must be at most") ? kTooHigh : kTooLow, key_of_rule(conflict->key),
      fmt::format("{} and {}, but {} {}.", describe_rule(config, conflict->key),
                  describe_rule(config, conflict->other_key), conflict->key, conflict->why),
      key_of_rule(conflict->other_key)};
}

}  // namespace coil::server
