// Keeps routes from browsers that have not given the server's join code.
#pragma once

#include "server/api/call.hpp"
#include "server/node/shared_limits.hpp"

namespace coil::server {

// Any thread may call it.
class JoinCodeGate {
 public:
  JoinCodeGate(std::string server_secret, const Presence& presence, SharedLimits& limits)
      : server_secret_(std::move(server_secret)), presence_(presence), limits_(limits) {}

  // True if no join code is needed, or the caller has given the current one or an API token.
  bool admits(const Call& call) const;
  // Refuses the step to a caller who is not admitted.
  Step guard(Step step) const;
  // Also lets in a caller who has a seat, because a new code ends no game.
  Step guard_unless_seated(const Step& step) const;

  // Sets the cookie that admits the browser. Throws a Refusal if the body's `code` is wrong.
  void submit(Call& call) const;

 private:
  std::string pass_for(std::string_view code) const;

  const std::string server_secret_;
  const Presence& presence_;
  SharedLimits& limits_;
};

}  // namespace coil::server
