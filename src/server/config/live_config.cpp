#include "server/config/live_config.hpp"

#include <fmt/core.h>

#include "server/base/files.hpp"
#include "server/config/table.hpp"

namespace coil::server {
namespace {

std::string read_word_list(const std::string& path) {
  return path.empty() ? ""
                      : read_text_file(path, "file of blocked words", BlockedWords::kMaxFileBytes);
}

std::shared_ptr<const Picture> read_logo_if_file(const Logo& logo) {
  if (logo.source.empty() || is_data_url(logo.source)) return nullptr;
  return std::make_shared<Picture>(read_logo_file(logo.source));
}

}  // namespace

LiveConfig::LiveConfig(HostConfig host, const Edits& edits)
    : host_(std::move(host)),
      at_start_(host_.with(edits)),
      listed_words_(read_word_list(at_start().blocked_words_file.path)),
      logo_file_(read_logo_if_file(host_.without_edits().site.logo)),
      now_(std::make_shared<Snapshot>(resolve(edits))) {}

std::shared_ptr<const LiveConfig::Snapshot> LiveConfig::now() const {
  const std::lock_guard lock(mutex_);
  return now_;
}

void LiveConfig::check(const Edits& before, const Edits& after) const {
  const Config old = host_.with(before);
  const Snapshot next = resolve(after);
  for (const auto& [key, text] : after) {
    const bool changed = !before.contains(key) || before.at(key) != text;
    const auto fault = next.after_restart.ignored.find(key);
    if (fault != next.after_restart.ignored.end() && (changed || !old.ignored.contains(key))) {
      throw SettingError(fault->second);
    }
    if (const Origin origin = next.after_restart.origin_of(key);
        changed && origin.layer > Layer::kAdmin) {
      throw SettingError(
          {SettingFault::Kind::kFixed, key, fmt::format("{} is fixed by {}.", key, origin.place)});
    }
  }
  // The edits must also agree with the current values of the settings that need a restart.
  if (const auto conflict = describe_conflict(next.in_force)) throw SettingError(*conflict);
}

bool LiveConfig::adopt(const Edits& edits) {
  const auto was = now();
  if (edits == was->edits) return false;
  Snapshot next = resolve(edits);
  // An edit from the shell has not been through check().
  if (describe_conflict(next.in_force)) {
    next.in_force.settings.room.rules = was->in_force.settings.room.rules;
  }
  const std::lock_guard lock(mutex_);
  now_ = std::make_shared<Snapshot>(std::move(next));
  return true;
}

LiveConfig::Snapshot LiveConfig::resolve(const Edits& edits) const {
  Config after_restart = host_.with(edits);
  Config in_force = at_start_;
  for (const Setting& setting : settings_table()) {
    if (setting.applies == Applies::kAfterRestart) continue;
    setting.copy(after_restart.settings, in_force.settings);
    in_force.origins.erase(setting.key);
    if (after_restart.origins.contains(setting.key)) {
      in_force.origins[setting.key] = after_restart.origin_of(setting.key);
    }
  }
  BlockedWords words(in_force.settings.blocked_words.text + '\n' + listed_words_);
  // Only the host can name a file, so a path is always that of the file read at the start.
  const std::string& source = in_force.settings.site.logo.source;
  std::shared_ptr<const Picture> logo = source.empty() ? nullptr : logo_file_;
  if (auto given = picture_in_data_url(source)) logo = std::make_shared<Picture>(std::move(*given));
  return {edits, std::move(in_force), std::move(after_restart), std::move(words), std::move(logo)};
}

}  // namespace coil::server
