// The settings of a running server, which admins' edits change.
#pragma once

#include <memory>
#include <mutex>

#include "server/config/config.hpp"
#include "server/config/logo.hpp"
#include "server/words/blocked_words.hpp"

namespace coil::server {

// Any thread may call it.
class LiveConfig {
 public:
  // It never changes. Whoever holds it sees one consistent set.
  struct Snapshot {
    Edits edits;
    Config in_force;
    Config after_restart;
    BlockedWords blocked_words;
    std::shared_ptr<const Picture> logo;  // null if the site has none
  };

  // Throws StartError.
  LiveConfig(HostConfig host, const Edits& edits);

  const Settings& at_start() const { return at_start_.settings; }
  std::shared_ptr<const Snapshot> now() const;

  // Throws a SettingError unless going from `before` to `after` would do just what it says.
  void check(const Edits& before, const Edits& after) const;
  // Returns false if these edits are already in force.
  bool adopt(const Edits& edits);

 private:
  Snapshot resolve(const Edits& edits) const;

  const HostConfig host_;
  const Config at_start_;
  const std::string listed_words_;
  const std::shared_ptr<const Picture> logo_file_;
  mutable std::mutex mutex_;
  std::shared_ptr<const Snapshot> now_;
};

}  // namespace coil::server
