// Everyone for themselves. In a round, most kills wins, and then the greatest size.
#pragma once

#include "match/mode_hooks.hpp"

namespace coil::match {

struct Free : DefaultHooks {
  static constexpr ModeInfo kInfo{.key = "free",
                                  .title = "Free play",
                                  .about = "Eat orbs to grow, and make others crash into you.",
                                  .how_to_win = "In a round, the most kills wins.",
                                  .ranks_bots = false};
};

}  // namespace coil::match
